// Package shaders holds the GLSL ES 1.00 sources. They have no #version line,
// so that the same text also compiles as desktop GLSL 1.20.
package shaders

import "embed"

// Files holds the vertex (.vert) and fragment (.frag) shaders, and common.glsl,
// which is put before each fragment shader.
//
//go:embed *.vert *.frag *.glsl
var Files embed.FS
