//go:build !linux

package platform

func forgetALSACards() {}
