package render

// A span is a run of pixels within one row. Nearly all drawing time is spent in these loops.

// paintSpan lays one colour over a span.
func paintSpan(span []Color, paint Color) {
	switch paint.Alpha() {
	case 0:
	case 255:
		setSpan(span, paint)
	default:
		tintSpan(span, paint)
	}
}

// setSpan stores eight pixels at a time, which the compiler does not do by itself.
func setSpan(span []Color, color Color) {
	if len(span) >= 16 {
		block := [8]Color{color, color, color, color, color, color, color, color}
		for len(span) >= len(block) {
			*(*[8]Color)(span) = block
			span = span[len(block):]
		}
	}
	for i := range span {
		span[i] = color
	}
}

// tintSpan is Mix for each pixel, with the paint's share worked out once.
func tintSpan(span []Color, paint Color) {
	weight := mixWeight(paint.Alpha())
	kept := 256 - weight
	paintRedBlue := paint & redBlueMask * weight
	paintGreen := paint & greenMask * weight
	for i, pixel := range span {
		redBlue := pixel&redBlueMask*kept + paintRedBlue
		green := pixel&greenMask*kept + paintGreen
		span[i] = Black | (redBlue&(redBlueMask<<8)|green&(greenMask<<8))>>8
	}
}

// blendSpan lays pixels over a span of the same length.
func blendSpan(span, pixels []Color) {
	span = span[:len(pixels)]
	for i, paint := range pixels {
		if alpha := paint.Alpha(); alpha == 255 {
			span[i] = paint
		} else if alpha != 0 {
			span[i] = span[i].Mix(paint, alpha)
		}
	}
}

// stampSpan lays one colour over a span, as strongly as a mask of the same length is opaque.
func stampSpan(span, mask []Color, paint Color) {
	span = span[:len(mask)]
	for i, pixel := range mask {
		if pixel.Alpha() == 0 {
			continue
		}
		if alpha := bothAlphas(pixel, paint); alpha == 255 {
			span[i] = paint
		} else if alpha != 0 {
			span[i] = span[i].Mix(paint, alpha)
		}
	}
}
