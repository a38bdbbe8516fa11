package app

import (
	"fmt"
	"time"

	"upright/gamestate"
	"upright/internal/background"
	"upright/internal/system"
)

// roundInterval is how often a cabinet sees to its console and its watchdog.
const roundInterval = time.Second / 2

// service is the loop's part in running a cabinet.
type service struct {
	supervised bool
	lastRound  time.Duration
	reported   gamestate.Status
	request    *background.Task[error] // to systemd, while it lasts
}

// serve is called on each frame, so that the watchdog goes hungry if the loop hangs.
func (l *loop) serve(now time.Duration) {
	s := &l.service
	l.checkRequest()
	status := l.machine.Status()
	if now-s.lastRound < roundInterval && status == s.reported {
		return
	}
	s.lastRound, s.reported = now, status
	if l.config.Window.Cabinet && l.window.Display().Console {
		system.ClaimConsole()
	}
	if s.supervised {
		system.Report(status.String())
	}
}

// askSystem does something that ends the program, once all that waits to be written is on the disk.
func (l *loop) askSystem(notice string, do func() error) {
	if l.service.request != nil {
		return
	}
	l.machine.Tell(notice)
	l.service.request = background.Start(func() error {
		l.writer.Flush()
		return do()
	})
}

func (l *loop) checkRequest() {
	if l.service.request == nil {
		return
	}
	err, done := l.service.request.Poll()
	if done {
		l.service.request = nil
	}
	if err != nil {
		l.tell(fmt.Sprintf("The system refused: %v", err))
	}
}
