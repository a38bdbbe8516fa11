package table

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// pictureRows returns the numbers of the rows in which a picture starts.
//
// The library's GetPictureCells would link its formula engine, which calls
// methods by name, and so makes the linker keep every method in the program.
func pictureRows(book *excelize.File, sheet string) (map[int]bool, error) {
	p := parts{book}
	name, err := p.sheet(sheet)
	if err != nil {
		return nil, err
	}
	rows := map[int]bool{}
	for _, l := range p.links(name) {
		if !l.is("drawing") {
			continue
		}
		if err := p.addFloatingPictures(rows, l.Target); err != nil {
			return nil, err
		}
	}
	return rows, p.addCellPictures(rows, name)
}

// addFloatingPictures passes over a drawing's charts and shapes, and pictures that are not in the file.
func (p parts) addFloatingPictures(rows map[int]bool, name string) error {
	var drawing struct {
		Anchors []struct {
			Row     *int `xml:"from>row"` // from 0
			Picture struct {
				Link string `xml:"embed,attr"`
			} `xml:"pic>blipFill>blip"`
		} `xml:",any"`
	}
	if err := p.decode(name, &drawing); err != nil {
		return err
	}
	files := map[string]bool{}
	for _, l := range p.links(name) {
		files[l.ID] = p.source(l.Target) != nil
	}
	for _, anchor := range drawing.Anchors {
		if anchor.Row != nil && files[anchor.Picture.Link] {
			rows[*anchor.Row+1] = true
		}
	}
	return nil
}

// addCellPictures finds the pictures that are a cell's value. WPS Office shows
// one by a formula, and Excel by a reference to a rich value.
func (p parts) addCellPictures(rows map[int]bool, name string) error {
	const formula = "DISPIMG"
	rich, err := p.richPictures()
	if err != nil {
		return err
	}
	if len(rich) == 0 && !bytes.Contains(p.source(name), []byte(formula)) {
		return nil // which saves parsing the sheet again
	}
	var sheet struct {
		Rows []struct {
			Number int `xml:"r,attr"`
			Cells  []struct {
				Formula   string `xml:"f"`
				Reference int    `xml:"vm,attr"`
			} `xml:"c"`
		} `xml:"sheetData>row"`
	}
	if err := p.decode(name, &sheet); err != nil {
		return err
	}
	number := 0
	for _, row := range sheet.Rows {
		number = cmp.Or(row.Number, number+1)
		for _, cell := range row.Cells {
			call := strings.TrimPrefix(strings.TrimPrefix(cell.Formula, "="), "_xlfn.")
			if rich[cell.Reference] || strings.HasPrefix(call, formula) {
				rows[number] = true
			}
		}
	}
	return nil
}

// richPictures returns the references, from 1, whose rich value is a picture and not, say, a share price.
func (p parts) richPictures() (map[int]bool, error) {
	type key struct {
		Name string `xml:"n,attr"`
	}
	var (
		metadata struct {
			References []struct {
				Value int `xml:"v,attr"`
			} `xml:"valueMetadata>bk>rc"`
		}
		data struct {
			Values []struct {
				Structure int `xml:"s,attr"`
			} `xml:"rv"`
		}
		types struct {
			Structures []struct {
				Keys []key `xml:"k"`
			} `xml:"s"`
		}
	)
	err := cmp.Or(
		p.decode("xl/metadata.xml", &metadata),
		p.decode("xl/richData/rdrichvalue.xml", &data),
		p.decode("xl/richData/rdrichvaluestructure.xml", &types),
	)
	if err != nil {
		return nil, err
	}
	structures := map[int]bool{}
	for i, structure := range types.Structures {
		structures[i] = slices.Contains(structure.Keys, key{"_rvRel:LocalImageIdentifier"}) || slices.Contains(structure.Keys, key{"WebImageIdentifier"})
	}
	values := map[int]bool{}
	for i, value := range data.Values {
		values[i] = structures[value.Structure]
	}
	references := map[int]bool{}
	for i, reference := range metadata.References {
		if values[reference.Value] {
			references[i+1] = true
		}
	}
	return references, nil
}
