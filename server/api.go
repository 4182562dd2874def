package server

import (
	"context"
	"io"
	"net/http"

	"github.com/jogak-game/jogak/lib/metrics"
	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/lib/transport"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/resolvers"
	"github.com/jogak-game/jogak/storage"
)

const (
	// maxUploadsPerAddress has room for a whole class behind one router.
	maxUploadsPerAddress = 64
	maxSocketsPerMember  = 32
	// Sockets with no credential, such as televisions', are counted by address.
	maxSocketsPerAddress = 100
)

// newAPI tells the transport who may do what.
func (s *Server) newAPI() *transport.Handler {
	return transport.New(transport.Config{
		Schema: resolvers.Schema(s.services).(transport.Schema),
		Cost: func(typeName, field string) (cost, items int) {
			declared := resolvers.Fields[typeName][field]
			return declared.Cost, declared.Items
		},
		MaxPageSize: storage.MaxPageSize,
		Memory:      s.memory,
		ErrNoMemory: model.ErrNoMemory,
		Address:     s.addressOf,
		Admit:       s.admit,
		AdmitUpload: s.admitUpload,
		AdmitSocket: s.admitSocket,
		AdmitField:  s.admitField,
		SaveFile: func(sender context.Context, from io.Reader) (transport.File, error) {
			return photo.Receive(sender, from)
		},
		MaxFileBytes: photo.MaxBytes,
		Present:      publicError,
		CountSockets: metrics.Sockets.Add,
	})
}

func (s *Server) admit(w http.ResponseWriter, r *http.Request) (context.Context, error) {
	request, err := s.requestOf(w, r)
	return resolvers.WithRequest(r.Context(), request), err
}

func (s *Server) admitField(ctx context.Context, name string) error {
	request := resolvers.RequestOf(ctx)
	if err := resolvers.Guard(request, name); err != nil {
		return err
	}
	return s.rates.spend(request, resolvers.RootField(name).Rate)
}

func (s *Server) admitUpload(ctx context.Context) (release func(), _ error) {
	request := resolvers.RequestOf(ctx)
	// Members upload, and so does the API key. Which field it is for is not known until the body is read.
	if request.Caller.IsNobody() {
		return nil, resolvers.ErrNotSignedIn
	}
	if err := request.CheckViewer(); err != nil {
		return nil, err
	}
	if err := s.rates.spend(request, uploads); err != nil {
		return nil, err
	}
	release, ok := s.uploads.take(request.Address, maxUploadsPerAddress)
	if !ok {
		return nil, model.RateLimitedFor(photo.BusyWait, "Your address has %d uploads under way, which is the most.", maxUploadsPerAddress)
	}
	return release, nil
}

// admitSocket keeps the request's own credential, which one in connection_init replaces.
func (s *Server) admitSocket(r *http.Request) (transport.SignIn, error) {
	if !s.origins.allows(r) {
		return nil, errForeignOrigin
	}
	token, isBearer := s.credentialOf(r)
	address, local := s.addressOf(r), s.isLocal(r)
	return func(hello transport.Hello, signOut func()) (context.Context, func(), error) {
		if given := bearerToken(hello.Authorization); given != "" {
			token, isBearer = given, true
		}
		caller, err := s.services.Accounts.Sessions.Identify(context.Background(), token)
		if err != nil {
			return nil, nil, err
		}
		// A stale cookie is not the page's doing, and must not keep it from a watch link.
		if isBearer && caller.IsNobody() {
			return nil, nil, model.Errorf(model.Unauthenticated, "The token is wrong, revoked or expired.")
		}
		request := &resolvers.Request{Caller: caller, ExpectedViewer: hello.ExpectedViewer, Address: address, Local: local}
		if err := request.CheckViewer(); err != nil {
			return nil, nil, err
		}
		release, err := s.countSocket(request, signOut)
		return resolvers.WithRequest(context.Background(), request), release, err
	}, nil
}

// countSocket counts a socket against its member or its address, and has signOut called if its session ends.
func (s *Server) countSocket(request *resolvers.Request, signOut func()) (release func(), _ error) {
	owner, limit := request.Caller.MemberID, maxSocketsPerMember
	if owner == "" {
		owner, limit = request.Address, maxSocketsPerAddress
	}
	uncount, ok := s.sockets.take(owner, limit)
	if !ok {
		return nil, model.Errorf(model.LimitReached, "You have %d sockets open, which is the most.", limit)
	}
	if request.Caller.MemberID == "" {
		return uncount, nil
	}
	unwatch := s.services.Accounts.Sessions.Watch(request.Caller, signOut)
	return func() {
		unwatch()
		if uncount(); s.sockets.count(owner) == 0 {
			s.services.Hub.Pointers().LetGoEverywhere(owner)
		}
	}, nil
}
