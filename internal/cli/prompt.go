package cli

import (
	"context"
	"fmt"
	"os"

	"golang.org/x/term"

	"remit/internal/catalog"
	"remit/internal/fault"
)

func (s *screen) askPassphrase(ctx context.Context, key string, fresh bool) (string, error) {
	passphrase, err := s.askUnseen(ctx, "Passphrase for key "+catalog.Plain(key)+": ")
	if err != nil || !fresh || passphrase == "" {
		return passphrase, err
	}
	again, err := s.askUnseen(ctx, "The same again: ")
	if err == nil && again != passphrase {
		err = fault.BadRequest.Errorf("the two passphrases differ")
	}
	return passphrase, err
}

// askUnseen reads a line without echo, and puts the terminal back even if it is interrupted.
func (s *screen) askUnseen(ctx context.Context, prompt string) (string, error) {
	s.clear()
	terminal := int(os.Stdin.Fd())
	before, err := term.GetState(terminal)
	if err != nil {
		return "", err
	}
	fmt.Fprint(s.log, prompt)
	defer fmt.Fprintln(s.log)
	typed := make(chan []byte, 1)
	go func() {
		line, _ := term.ReadPassword(terminal) // no line is no passphrase
		typed <- line
	}()
	select {
	case line := <-typed:
		return string(line), nil
	case <-ctx.Done():
		if err := term.Restore(terminal, before); err != nil {
			return "", err
		}
		return "", ctx.Err()
	}
}
