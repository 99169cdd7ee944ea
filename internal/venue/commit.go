package venue

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/fault"
)

const (
	maxGroup = 4096
	// Under load a group waits for members, since a commit costs about the same for one order as for fifty.
	// It waits by the size of the last group, so a trader alone never waits.
	lingerEach = 500 * time.Microsecond
	maxLinger  = 5 * time.Millisecond
	// writeTimeout bounds a commit, which no caller can cut short.
	writeTimeout = time.Minute
)

// ErrBusy says that a request was not carried out, and can be sent again.
var ErrBusy = fault.Unavailable.Errorf("the venue is too busy; try again")

var errInterrupted = errors.New("a change to the books was interrupted")

// group is changes that are stored together. Its first member carries it out.
type group struct {
	changes []func()
	// ids are the orders that its changes would place.
	ids  []common.Hash
	done chan struct{}
	err  error
}

type queue struct {
	sync.Mutex
	forming  *group
	lastSize int
}

// join runs a change under the state's lock, and returns once it is on disk. The change finds in v.batch.known
// which of the ids were ever taken.
func (v *Venue) join(ctx context.Context, ids []common.Hash, change func()) error {
	v.queue.Lock()
	g, others := v.queue.forming, v.queue.lastSize-2
	leads := g == nil
	if leads {
		g = &group{done: make(chan struct{}), err: errInterrupted}
		v.queue.forming = g
	} else if len(g.changes) == maxGroup {
		v.queue.Unlock()
		return ErrBusy
	}
	g.changes, g.ids = append(g.changes, change), append(g.ids, ids...)
	v.queue.Unlock()
	if leads {
		v.lead(ctx, g, min(maxLinger, lingerEach*time.Duration(others)))
	}
	<-g.done
	return g.err
}

func (v *Venue) lead(ctx context.Context, g *group, linger time.Duration) {
	defer close(g.done)
	time.Sleep(linger)
	v.writing.Lock()
	defer v.writing.Unlock()
	v.queue.Lock()
	v.queue.forming, v.queue.lastSize = nil, len(g.changes)
	v.queue.Unlock()

	// A trader who hangs up must not fail the others.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	// With time to spare, see a warp of the embedded chain at once, and not at the next Step.
	if linger <= 0 && len(g.ids) > 0 {
		if _, err := v.Now(ctx); err != nil {
			g.err = err
			return
		}
	}
	g.err = v.write(ctx, g.ids, g.changes...)
}

// write applies changes in memory, stores what they did, and announces it. The caller holds v.writing.
func (v *Venue) write(ctx context.Context, ids []common.Hash, changes ...func()) error {
	if err := v.mend(ctx); err != nil {
		return err
	}
	known, err := v.sql.known(ctx, ids)
	if err != nil {
		return err
	}
	b := v.apply(known, changes)
	if b.empty() {
		v.announce(b)
		return nil
	}
	if err := v.sql.store(ctx, v.db, b); err != nil {
		// A commit that reports an error may still have happened, so only the tables can say.
		v.mu.Lock()
		v.doubt = fault.Unavailable.Errorf("store the venue's changes: %w", err)
		doubt := v.doubt
		v.mu.Unlock()
		return errors.Join(doubt, v.mend(ctx))
	}
	v.announce(b)
	return nil
}

func (v *Venue) apply(known map[common.Hash]bool, changes []func()) *batch {
	v.mu.Lock()
	defer v.mu.Unlock()
	b := newBatch(v.reckon(), v.seq, known, len(changes))
	v.batch, v.doubt = b, errInterrupted // it stays if a change panics
	v.expire()
	for _, change := range changes {
		change()
	}
	v.batch, v.doubt = nil, nil
	return b
}

// mend rebuilds the state from the tables if it is in doubt. The caller holds v.writing.
func (v *Venue) mend(ctx context.Context) error {
	if v.doubt == nil {
		return nil
	}
	loaded, err := v.load(ctx)
	if err != nil {
		return fmt.Errorf("reload the venue's books: %w", err)
	}
	v.mu.Lock()
	v.state = loaded
	v.mu.Unlock()
	v.tell(Changes{Reset: true})
	return nil
}
