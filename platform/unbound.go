package platform

// This file has the parts of SDL_mixer that go-sdl2 does not bind.

/*
#cgo !windows pkg-config: sdl2
#cgo LDFLAGS: -lSDL2_mixer -lSDL2
#ifdef _WIN32
#include <SDL2/SDL_mixer.h>
#else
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

static void amplify(Mix_Chunk *chunk, int extra) {
    SDL_MixAudioFormat(chunk->abuf, chunk->abuf, AUDIO_S16SYS, chunk->alen, extra);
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

// amplify multiplies a chunk's samples by a gain from 1 to 2.
func amplify(chunk *mix.Chunk, gain float64) {
	C.amplify((*C.Mix_Chunk)(unsafe.Pointer(chunk)), C.int((gain-1)*mix.MAX_VOLUME))
}
