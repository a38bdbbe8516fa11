package platform

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>

static void forgetCards(void) {
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_NOLOAD);
    if (!alsa) return;
    int (*freeConfig)(void) = dlsym(alsa, "snd_config_update_free_global");
    if (freeConfig) freeConfig();
    dlclose(alsa);
}
*/
import "C"

// forgetALSACards has ALSA read its configuration again. It loads each card's own
// settings only once, so a card that came later would have none.
func forgetALSACards() { C.forgetCards() }
