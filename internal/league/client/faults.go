package client

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"

	"upright/internal/league/api"
)

// These are shown to the player, so none has the words of the system's own error.
var (
	errNotALeague  = errors.New("that address is not a league")
	errNoAnswer    = errors.New("nothing answers at that address")
	errUnknownHost = errors.New("that address cannot be found")
	errSlow        = errors.New("it did not answer in time")
	errBroken      = errors.New("the connection was lost")
	errCertificate = errors.New("its certificate is not trusted, or this machine's date is wrong")
	errNotSecure   = errors.New("its address must start with http, not https")
	errMoved       = errors.New("it has moved, or its address must start with https")
	errDown        = errors.New("its server is not working")
	errOutbox      = errors.New("this machine's outbox cannot be used")
)

func networkFault(err error) error {
	var (
		lookup      *net.DNSError
		certificate *tls.CertificateVerificationError
		operation   *net.OpError
		network     net.Error
	)
	switch {
	case errors.As(err, &lookup):
		return errUnknownHost
	case errors.As(err, &certificate):
		return errCertificate
	case errors.Is(err, http.ErrSchemeMismatch):
		return errNotSecure
	case errors.As(err, &network) && network.Timeout():
		return errSlow
	case errors.As(err, &operation) && operation.Op == "dial":
		return errNoAnswer
	default:
		return errBroken
	}
}

// statusFault is for an answer that is not in the league's form.
func statusFault(status int) error {
	switch status / 100 {
	case 3:
		return errMoved
	case 5:
		return errDown
	default:
		return errNotALeague
	}
}

func outboxFault(err error) error {
	if err != nil {
		return errOutbox
	}
	return nil
}

// Explain says in a sentence why a table could not be fetched.
func Explain(err error) string {
	refusal, answered := errors.AsType[*api.Refusal](err)
	switch {
	case !answered:
		return fmt.Sprintf("The league cannot be reached: %v.", err)
	case refusal.Status == http.StatusBadRequest:
		return "The league has no such table. It may need a newer Upright."
	default:
		return fmt.Sprintf("The league says: %v.", refusal)
	}
}
