package results

import "html"

// PageName is what the page is called in a folder of results.
const PageName = "report.html"

// HTML is the report as one page.
func (r *Report) HTML() []byte {
	return []byte(`<!doctype html><meta charset="utf-8"><pre>` + html.EscapeString(string(r.CSV())) + "</pre>")
}
