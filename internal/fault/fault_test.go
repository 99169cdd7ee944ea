package fault_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"remit/internal/fault"
)

func TestEachKindHasItsExitStatus(t *testing.T) {
	for code, want := range map[fault.Code]int{
		fault.Refused: 2, fault.NotConfigured: 3, fault.BadRequest: 4, fault.Unavailable: 5, fault.Internal: 70, "from a newer remit": 70,
	} {
		if code.Exit() != want {
			t.Errorf("%s exits %d", code, code.Exit())
		}
	}
}

func TestWrappingKeepsTheKindTheFixAndTheCause(t *testing.T) {
	inner := fault.Unavailable.Errorf("read: %w", io.EOF).WithFix("try %s", "again")
	got := fault.Of(fmt.Errorf("tick: %w", inner))
	if got.Code != fault.Unavailable || got.Message != "tick: read: EOF" || got.Fix != "try again" || !errors.Is(got, io.EOF) {
		t.Errorf("got %#v", got)
	}
	if fault.Of(inner).WithFix("give up").Fix == inner.Fix {
		t.Error("a new fix changed the original error")
	}
}

func TestTheOutermostKindWinsAndNoKindIsInternal(t *testing.T) {
	outer := fault.BadRequest.Errorf("import: %w", fault.NotConfigured.Errorf("damaged"))
	if fault.Of(outer).Code != fault.BadRequest || fault.Of(io.EOF).Code != fault.Internal {
		t.Errorf("got %s and %s", fault.Of(outer).Code, fault.Of(io.EOF).Code)
	}
}
