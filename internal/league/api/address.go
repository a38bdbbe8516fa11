package api

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
)

var (
	errAddress      = errors.New("a league's address is like 192.168.1.5:8078 or https://league.example.org")
	errTwoAddresses = errors.New("that is two addresses run together: delete the first")
)

// pagePath matches the server's own part of a path. What comes before it is a proxy's, and stays.
var pagePath = regexp.MustCompile(`(/(daily|month|player|records|healthz|v1/(scores|daily|month|player|records|club|(replays|pictures)/\d+)))?/*$`)

// twoSchemes matches the start of a whole address that was put after the game's prompt of "http://".
var twoSchemes = regexp.MustCompile(`(?i)^http://\s*(https?://)`)

// ParseAddress returns the URL of a league, given that of any of its pages, or its host and port.
// It returns "" for none.
func ParseAddress(text string) (string, error) {
	text = twoSchemes.ReplaceAllString(strings.TrimSpace(text), "$1")
	if text == "" {
		return "", nil
	}
	u, err := url.Parse(text)
	if err != nil || u.Host == "" {
		u, err = parseHostAndPort(text)
	}
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil {
		return "", errAddress
	}
	// One address run into another has a scheme at the end of its host, or in its path.
	if strings.Contains(u.Host+u.Path, "://") {
		return "", errTwoAddresses
	}
	root := url.URL{Scheme: u.Scheme, Host: u.Host}
	return root.String() + pagePath.ReplaceAllString(u.EscapedPath(), ""), nil
}

func parseHostAndPort(text string) (*url.URL, error) {
	u, err := url.Parse("http://" + text)
	if err != nil || u.Port() == "" {
		return nil, errAddress
	}
	if u.Port() == "443" {
		u.Scheme = "https"
	}
	return u, nil
}
