package transport

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// About what gqlgen keeps for each of these until the reply is written, besides any text.
const (
	fieldMemory = 192
	itemMemory  = 64
	errorMemory = 1 << 10
)

var errReplyTooLarge = errorf(tooLarge,
	"The reply is over %d MB, or needs over %d MB of memory. Ask for fewer fields or smaller pages. Changes already made stand.",
	MaxReplyBytes>>20, MaxValueMemory>>20)

// reply builds one GraphQL response, and stops as soon as that is too large.
//
// gqlgen first resolves a tree of values, and then writes the tree out. The reply weighs every
// value as it is resolved, and is the writer too, so the limits apply to any field of any type.
// Nothing here is locked: the schema resolves an operation's fields one after another.
type reply struct {
	handler *Handler
	op      *operation
	address string
	// wanted ends when nobody is left to read the reply.
	wanted context.Context

	text        []byte
	valueMemory int
	// borrowed is what the reply has taken from the handler's budget. It is 0 for a small reply.
	borrowed int
	// failure is why building stopped. Once it is set, no more resolvers run.
	failure error
	// errors are those in the finished text.
	errors gqlerror.List
}

type replyKey struct{}

// execute runs a query or a mutation. Release the reply once it has been sent.
func (h *Handler) execute(ctx, wanted context.Context, op *operation, address string) *reply {
	r := &reply{handler: h, op: op, address: address, wanted: wanted}
	// A mutation is finished even if its caller has hung up.
	ctx = r.attach(context.WithoutCancel(ctx))
	r.build(ctx, h.config.Schema.Start(ctx))
	return r
}

// attach makes gqlgen run the operation's fields through this reply.
func (r *reply) attach(ctx context.Context) context.Context {
	r.op.ResolverMiddleware, r.op.RootResolverMiddleware, r.op.RecoverFunc = r.resolveField, resolveRoot, recoverField
	ctx = graphql.WithOperationContext(context.WithValue(ctx, replyKey{}, r), &r.op.OperationContext)
	return graphql.WithResponseContext(ctx, r.presentError, recoverField)
}

// detach lets go of the reply, and of the selections that gqlgen has cached, which a subscription
// would otherwise keep between its updates.
func (r *reply) detach() {
	r.op.OperationContext = graphql.OperationContext{Doc: r.op.Doc, Operation: r.op.Operation, Variables: r.op.Variables}
}

func resolveRoot(ctx context.Context, next graphql.RootResolver) graphql.Marshaler { return next(ctx) }

func recoverField(_ context.Context, cause any) error { return panicError(cause) }

// build sets text to the response, or to the error that stopped it.
func (r *reply) build(ctx context.Context, resolve func(context.Context) graphql.Marshaler) {
	r.writeResponse(ctx, resolve)
	if r.failure != nil {
		r.release()
		r.errors = r.handler.errorList(r.failure)
		r.text = errorsJSON(`{"errors":`, r.errors, `,"data":null}`)
	}
}

func (r *reply) writeResponse(ctx context.Context, resolve func(context.Context) graphql.Marshaler) {
	defer func() {
		if cause := recover(); cause != nil && r.failure == nil {
			r.failure = panicError(cause)
		}
	}()
	r.text = append(make([]byte, 0, 512), `{"data":`...)
	if data := resolve(ctx); data != nil {
		data.MarshalGQL(r)
	} else {
		graphql.Null.MarshalGQL(r)
	}
	r.errors = graphql.GetErrors(ctx)
	for i, err := range r.errors {
		before := ","
		if i == 0 {
			before = `,"errors":[`
		}
		_, _ = r.Write(errorsJSON(before, err, ""))
	}
	if len(r.errors) > 0 {
		_, _ = r.WriteString("]")
	}
	_, _ = r.WriteString("}")
}

// errorsJSON puts an error, or a list of them, between two pieces of JSON.
func errorsJSON(before string, errs any, after string) []byte {
	text, _ := json.Marshal(errs) // Errors contain only strings and numbers.
	return slices.Concat([]byte(before), text, []byte(after))
}

func (r *reply) resolveField(ctx context.Context, next graphql.Resolver) (any, error) {
	if r.failure != nil {
		return graphql.Null, nil //nolint:nilerr // The reply reports its failure once, not at each field that is left.
	}
	field := graphql.GetFieldContext(ctx)
	if isRoot(field) {
		if err := r.handler.config.AdmitField(ctx, field.Field.Name); err != nil {
			return nil, err
		}
	}
	value, err := next(ctx)
	if err == nil && !r.count(r.weigh(field.Field, value)) {
		return graphql.Null, nil
	}
	return value, err
}

func isRoot(field *graphql.FieldContext) bool {
	return field.Object == "Query" || field.Object == "Mutation" || field.Object == "Subscription"
}

// weigh estimates the memory that a field's value will take: its text, or the fields of its objects.
func (r *reply) weigh(field graphql.CollectedField, value any) int {
	v := reflect.Indirect(reflect.ValueOf(value))
	switch {
	case !v.IsValid() || v.Kind() == reflect.Slice && v.Len() == 0:
		return 0
	case v.Kind() == reflect.String:
		return v.Len()
	case v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.String:
		bytes := 0
		for i := range v.Len() {
			bytes += itemMemory + v.Index(i).Len()
		}
		return bytes
	}
	each := 0
	if len(field.Selections) > 0 {
		// A value of an interface or a union counts as the type of which most is asked.
		for _, object := range r.handler.objects[field.Definition.Type.Name()] {
			each = max(each, fieldMemory*len(graphql.CollectFields(&r.op.OperationContext, field.Selections, object)))
		}
	}
	if v.Kind() == reflect.Slice {
		return v.Len() * (itemMemory + each)
	}
	return each
}

// presentError decides what a client is told of an error in a field.
func (r *reply) presentError(ctx context.Context, err error) *gqlerror.Error {
	if !r.count(errorMemory) {
		return nil
	}
	located := graphql.DefaultErrorPresenter(ctx, err)
	// gqlgen gives an argument that it can't read a path below that of its field.
	if len(located.Path) > len(graphql.GetPath(ctx)) {
		err = errorf(invalidInput, "%s", located.Message)
	}
	shown := r.handler.config.Present(err)
	shown.Path, shown.Locations = located.Path, located.Locations
	return shown
}

// Write is for gqlgen. It ignores errors from its writer, so only a panic can stop it.
func (r *reply) Write(b []byte) (int, error) {
	r.makeRoom(len(b))
	r.text = append(r.text, b...)
	return len(b), nil
}

// WriteString is like Write.
func (r *reply) WriteString(s string) (int, error) {
	r.makeRoom(len(s))
	r.text = append(r.text, s...)
	return len(s), nil
}

func (r *reply) makeRoom(bytes int) {
	if !r.fits(len(r.text)+bytes, SmallReplyBytes, MaxReplyBytes) {
		panic(r.failure)
	}
}

// count adds to the memory of the values, and reports whether building may go on.
func (r *reply) count(bytes int) bool {
	r.valueMemory += bytes
	return r.fits(r.valueMemory, SmallValueMemory, MaxValueMemory)
}

// fits waits for the budget when the reply stops being small. It then borrows all that it could
// need, so no reply ever waits while it has a part of the budget, and none can deadlock.
func (r *reply) fits(size, small, most int) bool {
	switch {
	case r.failure != nil:
	case size > most:
		r.failure = errReplyTooLarge
	case size > small && r.borrowed == 0:
		const needed = MaxValueMemory + MaxReplyBytes
		if r.handler.config.Memory.Replies.Take(r.wanted, r.address, needed) {
			r.borrowed = needed
		} else {
			r.failure = r.handler.config.ErrNoMemory
		}
	}
	return r.failure == nil
}

// finished returns the text to send, and gives back all memory but the text's.
func (r *reply) finished() []byte {
	r.keepOnly(cap(r.text))
	return r.text
}

func (r *reply) release() { r.keepOnly(0) }

func (r *reply) keepOnly(bytes int) {
	if r.borrowed > bytes {
		r.handler.config.Memory.Replies.Give(r.address, int64(r.borrowed-bytes))
		r.borrowed = bytes
	}
}

// Load is for a resolver that may load much more than the reply shows. If atMost bytes would make
// the reply a large one, it first waits for memory. The bytes that load reports count against the reply.
func Load(ctx context.Context, atMost int, load func() (bytes int, err error)) error {
	r := ctx.Value(replyKey{}).(*reply)
	if !r.fits(min(r.valueMemory+atMost, MaxValueMemory), SmallValueMemory, MaxValueMemory) {
		return r.failure
	}
	bytes, err := load()
	r.count(bytes)
	return err
}
