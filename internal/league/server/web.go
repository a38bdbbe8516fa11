package server

import (
	"bytes"
	"cmp"
	"database/sql"
	"embed"
	"errors"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/league/api"
	"upright/internal/store/scores"
)

//go:embed pages/*.html
var pageFiles embed.FS

var pageTemplates = template.Must(template.New("").Funcs(template.FuncMap{
	"time": scores.Time, "number": grouped, "name": shownName, "date": shortDate, "caption": caption, "gameOf": gameOf, "dayOf": dayOf,
}).ParseFS(pageFiles, "pages/*.html"))

// page is what the frame of every page needs.
type page struct {
	Template string
	Heading  string
	Section  string // of the menu: a page's path, or a game's ID
	Body     any

	Club  string
	Games []*game.Title
}

// asPage serves HTML. Every link is relative, so that a proxy may put the league under a path.
func (s *Server) asPage(build func(*sql.Tx, url.Values) (page, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		status := http.StatusOK
		p, err := read(r.Context(), s.store, func(tx *sql.Tx) (page, error) { return build(tx, r.URL.Query()) })
		// The refusal is not quoted, or a link could put any words on the page.
		if _, refused := errors.AsType[*api.Refusal](err); refused {
			status, p = http.StatusNotFound, page{Template: "missing.html", Heading: "Not found"}
		} else if err != nil {
			return err
		}
		p.Club, p.Games = s.Title, catalog.Titles
		var html bytes.Buffer
		if err := pageTemplates.ExecuteTemplate(&html, p.Template, p); err != nil {
			return err
		}
		send(w, status, "text/html; charset=utf-8", html.Bytes())
		return nil
	}
}

// pager links a list's pages. A link is "" if there is no such page.
type pager struct {
	api.Paging
	First, Previous, Next, Last string
}

// pagerFor takes the query that names the list, and the one that was asked.
func pagerFor(paging api.Paging, list, asked url.Values) pager {
	link := func(number int) string {
		if number < 1 || number > paging.Pages || number == paging.Page {
			return ""
		}
		query := maps.Clone(list)
		query.Set("page", strconv.Itoa(number))
		if size := asked.Get("per_page"); size != "" {
			query.Set("per_page", size)
		}
		return "?" + query.Encode()
	}
	return pager{paging, link(1), link(paging.Page - 1), link(paging.Page + 1), link(paging.Pages)}
}

func gameOf(board scores.Board) string {
	id, _, _, _ := board.Parts()
	return id
}

// caption leaves out a daily board's date, which a list shows anyway.
func caption(board scores.Board) string {
	if day := dayOf(board); day != "" {
		return "Daily: " + strings.Replace(board.Caption(), ", "+day, "", 1)
	}
	return board.Caption()
}

func grouped(number any) string { return message.NewPrinter(language.English).Sprintf("%d", number) }

// shownName stands in for an invisible name, which the first release let in.
func shownName(name string) string {
	if api.Legible(name, api.MaxName) {
		return name
	}
	visible := ""
	for _, r := range name {
		if r == ' ' && visible != "" || api.Legible(string(r), 1) {
			visible += string(r)
		}
	}
	return cmp.Or(visible, "(no name)")
}

func shortDate(date string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return date
	}
	return day.Format("2 Jan 2006")
}
