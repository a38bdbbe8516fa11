package table

import (
	"bytes"
	"encoding/xml"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"
)

// parts reads the XML files that a workbook is made of.
type parts struct{ book *excelize.File }

// link leads from one part to another.
type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

func (l link) is(kind string) bool { return path.Base(l.Type) == kind }

func (p parts) source(name string) []byte {
	part, _ := p.book.Pkg.Load(name)
	source, _ := part.([]byte)
	return source
}

// decode leaves the value as it is if there is no such part.
func (p parts) decode(name string, value any) error {
	source := p.source(name)
	if len(source) == 0 {
		return nil
	}
	decoder := xml.NewDecoder(bytes.NewReader(source))
	decoder.CharsetReader = p.book.CharsetReader
	return decoder.Decode(value)
}

// links returns a part's links, with each target as a part's name. Those of "" are the whole file's.
func (p parts) links(name string) []link {
	var list struct {
		Links []link `xml:"Relationship"`
	}
	folder, file := path.Split(name)
	_ = p.decode(folder+"_rels/"+file+".rels", &list) // the library too does without links that it cannot read
	for i, l := range list.Links {
		target, absolute := strings.CutPrefix(strings.ReplaceAll(l.Target, `\`, "/"), "/")
		if !absolute {
			target = path.Join(folder, target)
		}
		list.Links[i].Target = target
	}
	return list.Links
}

// follow returns the part that a link leads to, or "".
func follow(links []link, id string) string {
	for _, l := range links {
		if l.ID == id {
			return l.Target
		}
	}
	return ""
}

// sheet returns the name of a sheet's part, or "".
func (p parts) sheet(name string) (string, error) {
	for _, l := range p.links("") {
		if !l.is("officeDocument") {
			continue
		}
		var workbook struct {
			Sheets []struct {
				Name string `xml:"name,attr"`
				Link string `xml:"id,attr"`
			} `xml:"sheets>sheet"`
		}
		if err := p.decode(l.Target, &workbook); err != nil {
			return "", err
		}
		for _, sheet := range workbook.Sheets {
			if sheet.Name == name {
				return follow(p.links(l.Target), sheet.Link), nil
			}
		}
	}
	return "", nil
}
