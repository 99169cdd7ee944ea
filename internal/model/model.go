// Package model asks a language model for JSON, through any server that speaks OpenAI's chat API.
package model

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
)

// The bounds on one call.
const (
	MaxReply = 1 << 20
	// maxTokens leaves room for the hidden reasoning that some models count as output.
	maxTokens      = 4096
	retries        = 2
	defaultTimeout = 2 * time.Minute
)

// Prompt is everything that a model is told.
type Prompt struct {
	System, User string
	// Schema is the JSON Schema of the reply.
	Schema json.RawMessage
}

// Hash names the prompt.
func (p Prompt) Hash() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s\x00%s\x00%s", p.System, p.User, p.Schema))
	return hex.EncodeToString(sum[:])
}

// Reply is what a model said. A server may ignore the schema, so it can be anything.
type Reply struct {
	Text string
	// Unfinished says why the model stopped early, and is empty when it did not.
	Unfinished string
}

// Client calls one model on one server.
type Client struct {
	// Timeout bounds a call together with its retries.
	Timeout time.Duration

	url, name, key string
	badURL         error
	chat           openai.ChatCompletionService
}

// New makes a client. The key may be empty. With an address that CheckURL refuses, every call fails.
func New(address, name, key string) *Client {
	c := &Client{Timeout: defaultTimeout, name: name, key: strings.TrimSpace(key), badURL: CheckURL(address)}
	if c.badURL != nil {
		return c
	}
	c.url = baseURL(address)
	// openai.NewClient would add keys, ids and headers from OPENAI_* variables. The bare service reads none.
	c.chat = openai.NewChatCompletionService(
		option.WithBaseURL(c.url+"/"), option.WithAPIKey(c.key), option.WithMaxRetries(retries),
		option.WithHTTPClient(httpClient), option.WithMiddleware(limitReply),
	)
	return c
}

// URL is the root of the server's API, the same however the address was spelled.
func (c *Client) URL() string { return c.url }

// Name is the model's name on the server.
func (c *Client) Name() string { return c.name }

// Ask sends a prompt. An error means that the model gave no reply, not that it gave a bad one.
func (c *Client) Ask(ctx context.Context, p Prompt) (Reply, error) {
	if c.badURL != nil {
		return Reply{}, c.badURL
	}
	bounded, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	var response *http.Response
	completion, err := c.chat.New(bounded, c.request(p), option.WithResponseInto(&response))
	if err != nil && ctx.Err() != nil {
		return Reply{}, ctx.Err()
	}
	if err != nil || response.StatusCode != http.StatusOK || completion == nil || len(completion.Choices) == 0 {
		return Reply{}, c.failure(err, response)
	}
	choice := completion.Choices[0]
	reply := Reply{Text: c.Scrub(choice.Message.Content)}
	switch {
	case choice.Message.Refusal != "":
		reply = Reply{Text: c.Scrub(choice.Message.Refusal), Unfinished: "the model refused"}
	case choice.FinishReason == "length":
		reply.Unfinished = "it was cut off at the token limit"
	case choice.FinishReason == "content_filter":
		reply.Unfinished = "the server's content filter stopped it"
	}
	return reply, nil
}

// request sets no temperature, which OpenAI's reasoning models refuse.
func (c *Client) request(p Prompt) openai.ChatCompletionNewParams {
	request := openai.ChatCompletionNewParams{
		Model:    c.name,
		Messages: []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(p.System), openai.UserMessage(p.User)},
		ResponseFormat: openai.ChatCompletionNewParamsResponseFormatUnion{OfJSONSchema: &openai.ResponseFormatJSONSchemaParam{
			JSONSchema: openai.ResponseFormatJSONSchemaJSONSchemaParam{Name: "reply", Strict: openai.Bool(true), Schema: p.Schema},
		}},
	}
	// Those models refuse max_tokens too, and Ollama ignores the name that replaced it.
	if openAIsOwn.MatchString(c.url) {
		request.MaxCompletionTokens = openai.Int(maxTokens)
	} else {
		request.MaxTokens = openai.Int(maxTokens)
	}
	return request
}

// Scrub makes text from the server fit to store and show: valid UTF-8, with no NUL and without the key.
func (c *Client) Scrub(text string) string {
	// A placeholder such as "x" or "1" is no secret, and removing it would wreck every reply.
	const shortestSecret = 4
	text = strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "\uFFFD"), "\uFFFD")
	if len(c.key) < shortestSecret {
		return text
	}
	return strings.ReplaceAll(text, c.key, "[key]")
}

var httpClient = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	Transport: &http.Transport{
		// A proxy sees nothing inside TLS, but would read the key of a plain request.
		Proxy: func(r *http.Request) (*url.URL, error) {
			if r.URL.Scheme != "https" {
				return nil, nil
			}
			return http.ProxyFromEnvironment(r)
		},
		ForceAttemptHTTP2: true,
		IdleConnTimeout:   time.Minute,
	},
}

func limitReply(r *http.Request, next option.MiddlewareNext) (*http.Response, error) {
	response, err := next(r)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, MaxReply)
	}
	return response, err
}
