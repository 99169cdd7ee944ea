package host

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/rpc"

	"remit/internal/chain"
	"remit/internal/web"
)

const maxBatch = 100

// relayed are the methods that read, and the one that sends what is already signed. A development node also has
// methods that sign for its accounts and set its state, in any namespace, so nothing else passes.
var relayed = []string{
	"eth_blockNumber", "eth_call", "eth_chainId", "eth_estimateGas", "eth_feeHistory", "eth_gasPrice", "eth_getBalance",
	"eth_getBlockByHash", "eth_getBlockByNumber", "eth_getCode", "eth_getLogs", "eth_getStorageAt", "eth_getTransactionByHash",
	"eth_getTransactionCount", "eth_getTransactionReceipt", "eth_maxPriorityFeePerGas", "eth_sendRawTransaction", "net_version",
}

type rpcRequest struct {
	ID     json.RawMessage   `json:"id"`
	Method string            `json:"method"`
	Params []json.RawMessage `json:"params"`
}

type rpcReply struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *rpcError       `json:"error,omitempty"`
}

type rpcError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	Data    any    `json:"data,omitempty"`
}

// Relay serves another node's chain, and keeps that node's address to itself.
func Relay(node *rpc.Client) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, ok := web.Body(w, r)
		if !ok {
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), 30*time.Second)
		defer cancel()
		batch := bytes.HasPrefix(bytes.TrimSpace(body), []byte("["))
		if !batch {
			body = slices.Concat([]byte("["), body, []byte("]"))
		}
		var requests []rpcRequest
		if json.Unmarshal(body, &requests) != nil || len(requests) == 0 || len(requests) > maxBatch {
			web.Reply(w, http.StatusBadRequest, rpcReply{Version: "2.0", Error: &rpcError{Code: -32600, Message: "not a request, or a batch of 1 to 100"}})
			return
		}
		replies := make([]rpcReply, len(requests))
		for i, request := range requests {
			replies[i] = rpcReply{Version: "2.0", ID: request.ID}
			replies[i].Result, replies[i].Error = relay(ctx, node, request)
		}
		if batch {
			web.Reply(w, http.StatusOK, replies)
		} else {
			web.Reply(w, http.StatusOK, replies[0])
		}
	})
}

func relay(ctx context.Context, node *rpc.Client, request rpcRequest) (json.RawMessage, *rpcError) {
	if !slices.Contains(relayed, request.Method) {
		return nil, &rpcError{Code: -32601, Message: "that method is not served"}
	}
	params := make([]any, len(request.Params))
	for i, param := range request.Params {
		params[i] = param
	}
	result := json.RawMessage("null")
	err := node.CallContext(ctx, &result, request.Method, params...)
	if err == nil {
		return result, nil
	}
	refusal, answered := errors.AsType[rpc.Error](err)
	if !answered {
		return nil, &rpcError{Code: -32603, Message: "the venue's node did not answer"}
	}
	reply := &rpcError{Code: refusal.ErrorCode(), Message: chain.Redact(err).Error()}
	if data, ok := errors.AsType[rpc.DataError](err); ok {
		reply.Data = data.ErrorData()
	}
	return nil, reply
}
