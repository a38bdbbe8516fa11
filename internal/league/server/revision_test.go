package server_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/example"
	"upright/gamestate/game"
	"upright/internal/league/api"
	"upright/internal/league/leaguetest"
)

func TestEachRevisionHasItsTableAndTheRouteStaysOnTheFirst(t *testing.T) {
	before := catalog.Titles
	catalog.Titles = append(slices.Clone(before), example.Title)
	t.Cleanup(func() { catalog.Titles = before })

	s, _ := leaguetest.NewServer(t, unlimited())
	for name, revision := range map[string]int{"OLD": 1, "NEW": 2} {
		played := leaguetest.Game(t, "catch", "", 1, func(o *game.Options) { o.Revision = revision })
		decode[api.Receipt](t, post(s, name, played.Encode()), http.StatusCreated)
	}
	for query, name := range map[string]string{
		"game=catch":                               "OLD",
		"game=catch&revision=1":                    "OLD",
		"game=catch&revision=2":                    "NEW",
		"game=catch&revision=latest":               "NEW",
		"board=catch":                              "OLD",
		"board=catch/standard/normal":              "OLD",
		"board=catch/standard/normal/revision%3D2": "NEW",
	} {
		if page := decode[api.Page](t, get(s, "/v1/scores?"+query), http.StatusOK); page.Total != 1 || page.Entries[0].Name != name {
			t.Errorf("%s gives %+v", query, page)
		}
	}
	if refusal := decode[api.Refusal](t, get(s, "/v1/scores?game=catch&revision=3"), http.StatusBadRequest); !strings.Contains(refusal.Reason, "1, 2, latest") {
		t.Errorf("%+v", refusal)
	}

	page := get(s, "/?game=catch").Body.String()
	if !strings.Contains(page, "<bdi>NEW") || strings.Contains(page, "<bdi>OLD") || !strings.Contains(page, `href="?board=catch%2fstandard%2fnormal">Standard<`) {
		t.Errorf("the page does not open on the newest, with a link to the first: %s", page)
	}
}
