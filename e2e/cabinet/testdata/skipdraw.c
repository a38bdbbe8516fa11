// Preloaded into the game, this leaves out the drawing and the swap unless /run/draw exists.
// While /run/slow does, each frame is a stall, which plays one tick.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

static int wanted;
static void (*realDrawArrays)(unsigned, int, int);
static void (*realClear)(unsigned);

static void drawArrays(unsigned mode, int first, int count) {
    if (wanted) realDrawArrays(mode, first, count);
}

static void clear(unsigned mask) {
    if (wanted) realClear(mask);
}

void *SDL_GL_GetProcAddress(const char *name) {
    void *(*lookUp)(const char *) = dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress");
    if (strcmp(name, "glDrawArrays") == 0) {
        realDrawArrays = lookUp(name);
        return drawArrays;
    }
    if (strcmp(name, "glClear") == 0) {
        realClear = lookUp(name);
        return clear;
    }
    return lookUp(name);
}

void SDL_GL_SwapWindow(void *window) {
    static int swaps;
    void (*swap)(void *) = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    if (wanted || swaps++ == 0) swap(window); // the first sets the mode
    if (access("/run/slow", F_OK) == 0) usleep(120000);
    wanted = access("/run/draw", F_OK) == 0;
}
