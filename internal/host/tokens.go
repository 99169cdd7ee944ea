package host

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"regexp"
	"strings"
	"time"

	"remit/internal/catalog"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/internal/store"
)

var validName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$`)

// Tokens let other homes run the operator's verbs.
type Tokens struct {
	DB    *store.DB
	Clock clock.Clock
}

// Verbs are the token commands. They run only in the venue's own home, so a token cannot make another.
func Verbs(t *Tokens) []catalog.Verb {
	return []catalog.Verb{
		catalog.Define(catalog.Spec{
			Name: "token new", Summary: "Let another home run the operator's verbs", Access: catalog.Operator,
			Help: "The token is written to a new file that only you can read, and is shown nowhere. Whoever has it can open and " +
				"resolve markets: a joined home reads it from the file named by REMIT_OPERATOR_TOKEN_FILE.",
			Example: "remit token new laptop --out laptop.token",
		}, t.New),
		catalog.Define(catalog.Spec{Name: "token list", Summary: "List the operator's tokens", Access: catalog.Operator, Example: "remit token list"}, t.List),
		catalog.Define(catalog.Spec{
			Name: "token revoke", Summary: "End a token, at once", Access: catalog.Operator, Example: "remit token revoke laptop",
		}, t.Revoke),
	}
}

// NewToken asks for a token.
type NewToken struct {
	Name string `json:"name" arg:"NAME" is:"required" help:"who it is for"`
	Out  string `json:"out" is:"required,path" help:"the file to write it to"`
}

// RevokeToken names a token.
type RevokeToken struct {
	Name string `json:"name" arg:"NAME" is:"required" help:"the token"`
}

// ListTokens asks for every token.
type ListTokens struct{}

// TokenList is the tokens that work now.
type TokenList struct {
	Tokens []TokenInfo `json:"tokens"`
}

// TokenInfo is what is public about a token.
type TokenInfo struct {
	Name    string    `json:"name"`
	Created time.Time `json:"created"`
}

// Show implements catalog.Output.
func (l TokenList) Show(p catalog.Printer) {
	p.Lead("%s can run the operator's verbs.", catalog.Count(len(l.Tokens), "token"))
	for _, t := range l.Tokens {
		p.Field(t.Name, "made at %s", clock.Stamp(t.Created))
	}
}

func digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// New makes a token.
func (t *Tokens) New(ctx context.Context, in NewToken) (TokenList, error) {
	if !validName.MatchString(in.Name) {
		return TokenList{}, fault.BadRequest.Errorf("the name %.50q is not 1 to 40 letters, digits, dashes and underscores", in.Name)
	}
	token := "remit_" + rand.Text()
	err := t.DB.Tx(ctx, func(q store.Querier) error {
		added, err := store.All(ctx, q, store.Column[string],
			`INSERT INTO operator_tokens (name, hash, created) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING name`, in.Name, digest(token), t.Clock.Now().Unix())
		if err != nil {
			return err
		}
		if len(added) == 0 {
			return fault.BadRequest.Errorf("there is already a token named %q", in.Name).WithFix("remit token revoke %s", in.Name)
		}
		file, err := os.OpenFile(in.Out, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return fault.BadRequest.Errorf("--out: %w", err)
		}
		_, err = file.WriteString(token + "\n")
		return errors.Join(err, file.Close())
	})
	if err != nil {
		return TokenList{}, err
	}
	return t.List(ctx, ListTokens{})
}

// List gives the tokens, oldest first.
func (t *Tokens) List(ctx context.Context, _ ListTokens) (TokenList, error) {
	all, err := store.All(ctx, t.DB, func(row store.Row) (info TokenInfo, err error) {
		var created int64
		err = row.Scan(&info.Name, &created)
		info.Created = time.Unix(created, 0).UTC()
		return info, err
	}, `SELECT name, created FROM operator_tokens ORDER BY created, name`)
	return TokenList{all}, err
}

// Revoke ends a token.
func (t *Tokens) Revoke(ctx context.Context, in RevokeToken) (TokenList, error) {
	ended, err := store.All(ctx, t.DB, store.Column[string], `DELETE FROM operator_tokens WHERE name = $1 RETURNING name`, in.Name)
	if err != nil {
		return TokenList{}, err
	}
	if len(ended) == 0 {
		return TokenList{}, fault.BadRequest.Errorf("there is no token with that name").WithFix("remit token list")
	}
	return t.List(ctx, ListTokens{})
}

// Holder gives the name of the token in an Authorization header, or "" if it is none that works.
func (t *Tokens) Holder(ctx context.Context, authorization string) (name string, err error) {
	err = t.DB.QueryRowContext(ctx, `SELECT COALESCE((SELECT name FROM operator_tokens WHERE hash = $1), '')`,
		digest(strings.TrimPrefix(authorization, "Bearer "))).Scan(&name)
	return name, err
}
