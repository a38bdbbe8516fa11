package drift

import "upright/render"

// character is one of the cast.
type character struct {
	name     string
	portrait *render.Canvas
	color    render.Color
}

var (
	wren  = &character{"WREN", sprites["wren"][0], amber}
	tock  = &character{"TOCK", sprites["tock"][0], mint}
	oda   = &character{"ODA", sprites["oda"][0], render.RGB(0xe880f0)}
	thief = &character{"THE MAGPIE", crop(sprites["magpie"][0], 3, 0, 23, 24), ice}
)
