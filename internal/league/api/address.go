package api

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
)

var errAddress = errors.New("a league's address is like 192.168.1.5:8078 or https://league.example.org")

// pagePath matches the server's own part of a path. What comes before it is a proxy's, and stays.
var pagePath = regexp.MustCompile(`(/(daily|month|player|records|healthz|v1/(scores|daily|month|player|records|club|(replays|pictures)/\d+)))?/*$`)

// ParseAddress returns the URL of a league, given that of any of its pages, or its host and port.
// It returns "" for none.
func ParseAddress(text string) (string, error) {
	text = strings.TrimSpace(text)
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
