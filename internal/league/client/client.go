// Package client talks to a league. Nothing in it makes the frame loop wait, and
// it contacts nothing until it is given an address.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"upright/internal/daily"
	"upright/internal/league/api"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

const (
	fetchTimeout = 10 * time.Second
	sendTimeout  = time.Minute
)

// web follows no redirect, so that the game talks only to the address that it was given.
var web = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// call returns the body of a success. It is a POST if there is a file.
func call(ctx context.Context, address, path string, file []byte) ([]byte, error) {
	method, timeout := http.MethodGet, fetchTimeout
	if file != nil {
		method, timeout = http.MethodPost, sendTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimRight(address, "/")+path, bytes.NewReader(file))
	if err != nil {
		return nil, errNotALeague
	}
	response, err := web.Do(request)
	if err != nil {
		return nil, networkFault(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, 2*api.MaxBytes))
	if err != nil {
		return nil, networkFault(err)
	}
	if response.StatusCode/100 == 2 {
		return body, nil
	}
	refusal := &api.Refusal{Status: response.StatusCode}
	if json.Unmarshal(body, refusal) != nil || refusal.Reason == "" {
		return nil, statusFault(response.StatusCode)
	}
	refusal.Reason = scores.Printable(fmt.Sprintf("%.200s", refusal.Reason))
	return nil, refusal
}

// Top fetches the first rows of a board. Call it in the background.
func (l *League) Top(board scores.Board) ([]api.Entry, error) {
	body, err := call(l.ctx, l.Address(), "/v1/scores?"+url.Values{"board": {string(board)}, "per_page": {fmt.Sprint(scores.Rows)}}.Encode(), nil)
	if err != nil {
		return nil, err
	}
	var page api.Page
	if json.Unmarshal(body, &page) != nil || page.Board != board {
		return nil, errNotALeague
	}
	return page.Entries[:min(len(page.Entries), scores.Rows)], nil
}

// Day fetches the first rows of a day's table, which has the assisted tries too. Call it in the background.
func (l *League) Day(date daily.Date) (api.Day, error) {
	body, err := call(l.ctx, l.Address(), fmt.Sprintf("/v1/daily?date=%s&per_page=%d", date, scores.Rows), nil)
	if err != nil {
		return api.Day{}, err
	}
	var day api.Day
	if json.Unmarshal(body, &day) != nil || day.Date != date.String() {
		return api.Day{}, errNotALeague
	}
	day.Tries = day.Tries[:min(len(day.Tries), scores.Rows)]
	return day, nil
}

// Replay fetches an entry's game. Call it in the background.
func (l *League) Replay(id int64) (*replay.Replay, error) {
	body, err := call(l.ctx, l.Address(), api.ReplayPath(id), nil)
	if err != nil {
		return nil, err
	}
	return replay.Decode(bytes.NewReader(body))
}

func send(ctx context.Context, address string, p submission) (receipt api.Receipt, err error) {
	body, err := call(ctx, address, "/v1/scores?name="+url.QueryEscape(p.Name), p.Replay)
	// A hotel's login page says 200 to anything.
	if err == nil && (json.Unmarshal(body, &receipt) != nil || receipt.ID < 1 || receipt.Rank < 1) {
		err = errNotALeague
	}
	return receipt, err
}
