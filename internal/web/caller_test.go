package web_test

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"

	"remit/internal/web"
)

func TestAFloodIsThrottledAndItsNeighboursBehindTheProxyAreNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		handler := web.Throttle(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}), 1, "/gamma")
		served := func(path, peer, forwarded string) (n int) {
			for range 20 {
				request, reply := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
				request.RemoteAddr = peer
				request.Header.Set("X-Forwarded-For", forwarded)
				if handler.ServeHTTP(reply, request); reply.Code == http.StatusOK {
					n++
				}
			}
			return n
		}
		for _, c := range []struct {
			path, peer, forwarded string
			want                  int
		}{
			{"/gamma/markets", "127.0.0.1:1", "192.0.2.1", 10},
			{"/gamma/markets", "127.0.0.1:1", "192.0.2.1, 192.0.2.2", 10},
			{"/gamma/markets", "192.0.2.1:1", "192.0.2.9", 0},
			{"/book", "192.0.2.1:1", "", 20},
			{"/gamma/markets", "127.0.0.1:1", "", 20},
		} {
			if got := served(c.path, c.peer, c.forwarded); got != c.want {
				t.Errorf("%+v was served %d times", c, got)
			}
		}
	})
}
