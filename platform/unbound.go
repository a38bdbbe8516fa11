package platform

// This file has the parts of SDL and SDL_mixer that go-sdl2 does not bind.

/*
#cgo !windows pkg-config: sdl2
#cgo LDFLAGS: -lSDL2_mixer
#include <stdlib.h>
#ifdef _WIN32
#include <SDL2/SDL.h>
#include <SDL2/SDL_mixer.h>
#else
#include <SDL.h>
#include <SDL_mixer.h>
#endif

static double musicPosition(Mix_Music *track) {
#if SDL_MIXER_VERSION_ATLEAST(2, 6, 0)
    double seconds = Mix_GetMusicPosition(track);
    // Seeking to the very end is an error.
    if (seconds > 0 && seconds < Mix_MusicDuration(track)) return seconds;
#endif
    return 0;
}
*/
import "C"

import (
	"unsafe"

	"github.com/veandco/go-sdl2/mix"
)

// musicPosition returns how many seconds into its file a track has got, or 0 if that is not known.
func musicPosition(track *mix.Music) float64 {
	return float64(C.musicPosition((*C.Mix_Music)(unsafe.Pointer(track))))
}

// chunkSamples returns a chunk's own samples, which last until it is freed.
func chunkSamples(chunk *mix.Chunk) []int16 {
	fields := (*C.Mix_Chunk)(unsafe.Pointer(chunk))
	return unsafe.Slice((*int16)(unsafe.Pointer(fields.abuf)), fields.alen/2)
}

func openURL(url string) error {
	address := C.CString(url)
	defer C.free(unsafe.Pointer(address))
	if C.SDL_OpenURL(address) != 0 {
		return failure(nil)
	}
	return nil
}
