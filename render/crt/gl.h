// The few OpenGL ES 2 functions that we use, all of which desktop GL 2.1 drivers have too.
// They are looked up at run time, so the program links to no GL library.

#include <stddef.h>

#ifdef _WIN32
#define GLAPIENTRY __stdcall
#else
#define GLAPIENTRY
#endif

// X(result, name, parameters, arguments)
#define GL_FUNCTIONS(X) \
    X(void, ActiveTexture, (unsigned unit), (unit)) \
    X(void, AttachShader, (unsigned program, unsigned shader), (program, shader)) \
    X(void, BindAttribLocation, (unsigned program, unsigned index, const char *name), (program, index, name)) \
    X(void, BindBuffer, (unsigned target, unsigned buffer), (target, buffer)) \
    X(void, BindFramebuffer, (unsigned target, unsigned framebuffer), (target, framebuffer)) \
    X(void, BindTexture, (unsigned target, unsigned texture), (target, texture)) \
    X(void, BufferData, (unsigned target, ptrdiff_t size, const void *data, unsigned usage), (target, size, data, usage)) \
    X(unsigned, CheckFramebufferStatus, (unsigned target), (target)) \
    X(void, Clear, (unsigned mask), (mask)) \
    X(void, ClearColor, (float r, float g, float b, float a), (r, g, b, a)) \
    X(void, CompileShader, (unsigned shader), (shader)) \
    X(unsigned, CreateProgram, (void), ()) \
    X(unsigned, CreateShader, (unsigned kind), (kind)) \
    X(void, DeleteShader, (unsigned shader), (shader)) \
    X(void, Disable, (unsigned feature), (feature)) \
    X(void, DrawArrays, (unsigned mode, int first, int count), (mode, first, count)) \
    X(void, Enable, (unsigned feature), (feature)) \
    X(void, EnableVertexAttribArray, (unsigned index), (index)) \
    X(void, Finish, (void), ()) \
    X(void, FramebufferTexture2D, (unsigned target, unsigned attachment, unsigned kind, unsigned texture, int level), (target, attachment, kind, texture, level)) \
    X(void, GenBuffers, (int count, unsigned *buffers), (count, buffers)) \
    X(void, GenFramebuffers, (int count, unsigned *framebuffers), (count, framebuffers)) \
    X(void, GenTextures, (int count, unsigned *textures), (count, textures)) \
    X(void, GetProgramInfoLog, (unsigned program, int size, int *length, char *log), (program, size, length, log)) \
    X(void, GetProgramiv, (unsigned program, unsigned name, int *value), (program, name, value)) \
    X(void, GetShaderInfoLog, (unsigned shader, int size, int *length, char *log), (shader, size, length, log)) \
    X(void, GetShaderiv, (unsigned shader, unsigned name, int *value), (shader, name, value)) \
    X(const char *, GetString, (unsigned name), (name)) \
    X(int, GetUniformLocation, (unsigned program, const char *name), (program, name)) \
    X(void, LinkProgram, (unsigned program), (program)) \
    X(void, ReadPixels, (int x, int y, int w, int h, unsigned format, unsigned type, void *pixels), (x, y, w, h, format, type, pixels)) \
    X(void, Scissor, (int x, int y, int w, int h), (x, y, w, h)) \
    X(void, ShaderSource, (unsigned shader, int count, char **text, const int *length), (shader, count, text, length)) \
    X(void, TexImage2D, (unsigned target, int level, int internal, int w, int h, int border, unsigned format, unsigned type, const void *pixels), (target, level, internal, w, h, border, format, type, pixels)) \
    X(void, TexParameteri, (unsigned target, unsigned name, int value), (target, name, value)) \
    X(void, TexSubImage2D, (unsigned target, int level, int x, int y, int w, int h, unsigned format, unsigned type, const void *pixels), (target, level, x, y, w, h, format, type, pixels)) \
    X(void, Uniform1f, (int location, float x), (location, x)) \
    X(void, Uniform1i, (int location, int x), (location, x)) \
    X(void, Uniform2f, (int location, float x, float y), (location, x, y)) \
    X(void, UseProgram, (unsigned program), (program)) \
    X(void, VertexAttribPointer, (unsigned index, int size, unsigned type, unsigned char normalized, int stride, size_t offset), (index, size, type, normalized, stride, offset)) \
    X(void, Viewport, (int x, int y, int w, int h), (x, y, w, h))

// Go cannot call a C function pointer, so each gets a wrapper.
#define DEFINE(result, name, parameters, arguments) \
    static result(GLAPIENTRY *pointerTo##name) parameters; \
    static result name parameters { return pointerTo##name arguments; }
GL_FUNCTIONS(DEFINE)

#define ENTRY(result, name, parameters, arguments) {"gl" #name, (void **)&pointerTo##name},
static struct {
    const char *name;
    void **pointer;
} functions[] = {GL_FUNCTIONS(ENTRY){NULL, NULL}};

static const char *functionName(int i) { return functions[i].name; }
static void setFunction(int i, void *address) { *functions[i].pointer = address; }
