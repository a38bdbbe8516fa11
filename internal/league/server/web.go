package server

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"html/template"
	"net/http"
	"slices"
	"strings"

	"upright/assets"
	"upright/gamestate/catalog"
	"upright/internal/league/api"
	"upright/internal/store/scores"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed style.css
	style []byte
	logo  = assets.Logo

	pageFuncs    = template.FuncMap{"plus": func(a, b int) int { return a + b }, "time": scores.Time}
	pageTemplate = template.Must(template.New("page").Funcs(pageFuncs).Parse(pageSource))
)

type webLink struct {
	Text    string
	Board   scores.Board
	Current bool
}

func (s *Server) webPage(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	if !query.Has("board") && !query.Has("game") {
		query.Set("game", catalog.Titles[0].ID)
	}
	if !query.Has("revision") {
		query.Set("revision", catalog.Latest)
	}
	page, err := s.pageFor(r.Context(), query)
	// A board that nobody has played is not named, or a link could put any words on the page.
	if _, refused := errors.AsType[*api.Refusal](err); refused || err == nil && page.Total == 0 && !slices.Contains(scores.StandardBoards(), page.Board) {
		http.Error(w, "There is no such table. The league's front page lists them all.", http.StatusNotFound)
		return nil
	} else if err != nil {
		return err
	}
	boards, err := s.store.boards(r.Context())
	if err != nil {
		return err
	}
	view := struct {
		api.Page
		Games, Boards []webLink
	}{Page: page}
	shown, _, _, _ := page.Board.Parts()
	for _, title := range catalog.Titles {
		board, _ := boardIn(map[string][]string{"game": {title.ID}, "revision": {catalog.Latest}}) // every game has one
		view.Games = append(view.Games, webLink{title.Name, board, title.ID == shown})
		for _, board := range boards {
			if title.ID == shown && strings.HasPrefix(string(board), shown+"/") {
				text := strings.TrimLeft(strings.TrimPrefix(board.Caption(), title.Name), ", ")
				view.Boards = append(view.Boards, webLink{cmp.Or(text, "Standard"), board, board == page.Board})
			}
		}
	}
	var html bytes.Buffer
	if err := pageTemplate.Execute(&html, view); err != nil {
		return err
	}
	return serveFile("text/html; charset=utf-8", html.Bytes())(w, r)
}
