package crt

// This is the only file that calls GL: the function pointers in gl.h are static.

/*
#include <stdlib.h>
#include "gl.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"image"
	"unsafe"

	"upright/render"
)

const (
	glTriangleStrip       = 0x0005
	glDither              = 0x0BD0
	glScissorTest         = 0x0C11
	glTexture2D           = 0x0DE1
	glUnsignedByte        = 0x1401
	glFloat               = 0x1406
	glRGBA                = 0x1908
	glRenderer            = 0x1F01
	glVersion             = 0x1F02
	glNearest             = 0x2600
	glLinear              = 0x2601
	glTextureMagFilter    = 0x2800
	glTextureMinFilter    = 0x2801
	glTextureWrapS        = 0x2802
	glTextureWrapT        = 0x2803
	glColorBufferBit      = 0x4000
	glClampToEdge         = 0x812F
	glTexture0            = 0x84C0
	glArrayBuffer         = 0x8892
	glStaticDraw          = 0x88E4
	glFragmentShader      = 0x8B30
	glVertexShader        = 0x8B31
	glCompileStatus       = 0x8B81
	glLinkStatus          = 0x8B82
	glFramebufferComplete = 0x8CD5
	glColorAttachment0    = 0x8CE0
	glFramebuffer         = 0x8D40
)

// loadGL looks up every function and sets the state that never changes.
func loadGL(lookUp func(name string) unsafe.Pointer) error {
	for i := C.int(0); C.functionName(i) != nil; i++ {
		name := C.GoString(C.functionName(i))
		address := lookUp(name)
		if address == nil {
			return fmt.Errorf("the driver has no %s", name)
		}
		C.setFunction(i, address)
	}
	C.Disable(glDither)
	C.ClearColor(0, 0, 0, 1)
	return nil
}

func describeGL() string {
	return C.GoString(C.GetString(glRenderer)) + ", " + C.GoString(C.GetString(glVersion))
}

func finish() { C.Finish() }

// bindScreen sends drawing to the window.
func bindScreen(size image.Point) {
	C.BindFramebuffer(glFramebuffer, 0)
	C.Viewport(0, 0, C.int(size.X), C.int(size.Y))
}

func clearToBlack() { C.Clear(glColorBufferBit) }

// clearPartToBlack takes a rectangle that is measured from the screen's top left.
func clearPartToBlack(r image.Rectangle, screen image.Point) {
	C.Enable(glScissorTest)
	C.Scissor(C.int(r.Min.X), C.int(screen.Y-r.Max.Y), C.int(r.Dx()), C.int(r.Dy()))
	clearToBlack()
	C.Disable(glScissorTest)
}

// readScreen fills the canvas from the window, bottom row first.
func readScreen(c *render.Canvas) {
	C.ReadPixels(0, 0, C.int(c.W), C.int(c.H), glRGBA, glUnsignedByte, unsafe.Pointer(&c.Pix[0]))
}

// texture is clamped at its edges, because ES 2 can repeat only sizes that are powers of two.
type texture struct {
	id   C.uint
	size image.Point
}

func newTexture() *texture {
	t := &texture{}
	C.GenTextures(1, &t.id)
	t.bind(0)
	C.TexParameteri(glTexture2D, glTextureWrapS, glClampToEdge)
	C.TexParameteri(glTexture2D, glTextureWrapT, glClampToEdge)
	return t
}

func (t *texture) bind(unit int) {
	C.ActiveTexture(C.uint(glTexture0 + unit))
	C.BindTexture(glTexture2D, t.id)
}

// upload replaces the picture.
func (t *texture) upload(c *render.Canvas) {
	t.bind(0)
	w, h := C.int(c.W), C.int(c.H)
	pixels := unsafe.Pointer(&c.Pix[0])
	if size := image.Pt(c.W, c.H); size != t.size {
		t.size = size
		C.TexImage2D(glTexture2D, 0, glRGBA, w, h, 0, glRGBA, glUnsignedByte, pixels)
		return
	}
	C.TexSubImage2D(glTexture2D, 0, 0, 0, w, h, glRGBA, glUnsignedByte, pixels)
}

// target is a texture that can be drawn to.
type target struct {
	*texture
	framebuffer C.uint
}

func newTarget() *target {
	t := &target{texture: newTexture()}
	C.GenFramebuffers(1, &t.framebuffer)
	return t
}

// resize leaves the target black.
func (t *target) resize(size image.Point) error {
	t.size = size
	t.bind(0)
	C.TexImage2D(glTexture2D, 0, glRGBA, C.int(size.X), C.int(size.Y), 0, glRGBA, glUnsignedByte, nil)
	C.BindFramebuffer(glFramebuffer, t.framebuffer)
	C.FramebufferTexture2D(glFramebuffer, glColorAttachment0, glTexture2D, t.id, 0)
	if status := C.CheckFramebufferStatus(glFramebuffer); status != glFramebufferComplete {
		return fmt.Errorf("the driver cannot draw to a texture (status %#x)", status)
	}
	clearToBlack()
	return nil
}

// bindFramebuffer sends drawing to the target.
func (t *target) bindFramebuffer() {
	C.BindFramebuffer(glFramebuffer, t.framebuffer)
	C.Viewport(0, 0, C.int(t.size.X), C.int(t.size.Y))
}

// vertex has the floats of each of attributes, in order.
type vertex struct{ x, y, u, v, shade float32 }

var attributes = [...]struct {
	name   string
	floats int
}{{"position", 2}, {"uv", 2}, {"vignette", 1}}

// strip is a triangle strip that lives on the GPU.
type strip struct {
	id    C.uint
	count int
}

func newStrip() *strip {
	s := &strip{}
	C.GenBuffers(1, &s.id)
	return s
}

func (s *strip) set(vertices []vertex) {
	s.count = len(vertices)
	C.BindBuffer(glArrayBuffer, s.id)
	C.BufferData(glArrayBuffer, C.ptrdiff_t(s.count*int(unsafe.Sizeof(vertex{}))), unsafe.Pointer(&vertices[0]), glStaticDraw)
}

func (s *strip) draw() {
	C.BindBuffer(glArrayBuffer, s.id)
	for i, attribute := range attributes {
		C.EnableVertexAttribArray(C.uint(i))
		C.VertexAttribPointer(C.uint(i), C.int(attribute.floats), glFloat, 0, C.int(unsafe.Sizeof(vertex{})), C.size_t(8*i))
	}
	C.DrawArrays(glTriangleStrip, 0, C.int(s.count))
}

// program is a linked pair of shaders.
type program struct {
	id       C.uint
	uniforms map[string]C.int
}

func newProgram(vertexSource, fragmentSource string) (*program, error) {
	p := &program{id: C.CreateProgram(), uniforms: map[string]C.int{}}
	if err := errors.Join(p.attach(glVertexShader, vertexSource), p.attach(glFragmentShader, fragmentSource)); err != nil {
		return nil, err
	}
	for i, attribute := range attributes {
		name := C.CString(attribute.name)
		C.BindAttribLocation(p.id, C.uint(i), name)
		C.free(unsafe.Pointer(name))
	}
	C.LinkProgram(p.id)
	var linked C.int
	C.GetProgramiv(p.id, glLinkStatus, &linked)
	if linked == 0 {
		var log [1024]C.char
		C.GetProgramInfoLog(p.id, C.int(len(log)), nil, &log[0])
		return nil, errors.New(C.GoString(&log[0]))
	}
	return p, nil
}

func (p *program) attach(kind C.uint, source string) error {
	shader := C.CreateShader(kind)
	defer C.DeleteShader(shader) // it lives on while it is attached
	text := C.CString(source)
	defer C.free(unsafe.Pointer(text))
	C.ShaderSource(shader, 1, &text, nil)
	C.CompileShader(shader)
	var compiled C.int
	C.GetShaderiv(shader, glCompileStatus, &compiled)
	if compiled == 0 {
		var log [1024]C.char
		C.GetShaderInfoLog(shader, C.int(len(log)), nil, &log[0])
		return errors.New(C.GoString(&log[0]))
	}
	C.AttachShader(p.id, shader)
	return nil
}

func (p *program) use() { C.UseProgram(p.id) }

// uniform is -1 for a name that the program does not use, which GL ignores.
func (p *program) uniform(name string) C.int {
	location, known := p.uniforms[name]
	if !known {
		text := C.CString(name)
		location = C.GetUniformLocation(p.id, text)
		C.free(unsafe.Pointer(text))
		p.uniforms[name] = location
	}
	return location
}

// The texture filters. At a scale of one they give the same result, and nearest is cheaper.
const (
	nearest  = glNearest
	bilinear = glLinear
)

// sample has the program read a texture, through a unit, by this name.
func (p *program) sample(name string, unit int, t *texture, filter C.int) {
	t.bind(unit)
	C.TexParameteri(glTexture2D, glTextureMinFilter, filter)
	C.TexParameteri(glTexture2D, glTextureMagFilter, filter)
	C.Uniform1i(p.uniform(name), C.int(unit))
}

func (p *program) set1(name string, x float64) { C.Uniform1f(p.uniform(name), C.float(x)) }

func (p *program) set2(name string, x, y float64) {
	C.Uniform2f(p.uniform(name), C.float(x), C.float(y))
}
