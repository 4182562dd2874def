package resolvers

import (
	"cmp"
	"maps"
	"time"

	"github.com/jogak-game/jogak/model"
)

// Field is what the server must know of a field besides its resolver. A test says which fields
// lack what.
type Field struct {
	// Access says who may call a root field.
	Access Access
	// AnyViewer marks the root fields from which a page learns who is signed in, so they ignore whom it expects.
	AnyViewer bool
	// Rate limits how often a root field is called. Every mutation of a member or a visitor has one.
	Rate *Rate
	// Cost is the work of a resolver below the root, where giving one plain value costs 1.
	Cost int
	// Items is how long a list of objects can be. Where the games share a type, it is the party's figure.
	Items int
}

// Rate is a token bucket: Burst at once, then one each Every.
type Rate struct {
	Name  string
	Burst int
	Every time.Duration
	// ByAddress is for what one can do without an account, or could get round with a new one.
	ByAddress bool
}

// The rates that go by address allow for all 50 players of a jigsaw being behind one router.
var (
	signUps     = &Rate{Name: "sign-ups", Burst: 60, Every: 10 * time.Second, ByAddress: true}
	codeGuesses = &Rate{Name: "tries of a code", Burst: 200, Every: time.Second, ByAddress: true}
	tvCodes     = &Rate{Name: "codes for a television", Burst: 30, Every: 10 * time.Second, ByAddress: true}
	tvGuesses   = &Rate{Name: "tries of a television's code", Burst: 10, Every: 30 * time.Second, ByAddress: true}
	invitations = &Rate{Name: "invitations", Burst: 30, Every: 20 * time.Second}
	chat        = &Rate{Name: "chat messages", Burst: 20, Every: 500 * time.Millisecond}
	moves       = &Rate{Name: "moves", Burst: 200, Every: 25 * time.Millisecond}
	drags       = &Rate{Name: "drags", Burst: 400, Every: 20 * time.Millisecond}
	sortings    = &Rate{Name: "sortings", Burst: 200, Every: 250 * time.Millisecond}
	previews    = &Rate{Name: "previews of a cut", Burst: 60, Every: time.Second, ByAddress: true}
	jigsaws     = &Rate{Name: "jigsaws made or tidied", Burst: 30, Every: 2 * time.Second}
	changes     = &Rate{Name: "changes", Burst: 200, Every: 100 * time.Millisecond}
)

// WrongPassphrases is spent by a wrong passphrase alone, so that a family who know it can all come in at once.
var WrongPassphrases = &Rate{Name: "wrong passphrases", Burst: 10, Every: time.Minute, ByAddress: true}

// GamePhotos is spent by an upload for a game, and not by one for an album.
var GamePhotos = &Rate{Name: "photos", Burst: 20, Every: 5 * time.Second}

var (
	open     = Field{Access: Anyone}
	greeting = Field{Access: Anyone, AnyViewer: true}
	member   = Field{Access: Members}
	change   = Field{Access: Members, Rate: changes}
	move     = Field{Access: Members, Rate: moves}
	platform = Field{Access: Platform}
	// These take a code, which could be guessed.
	openByCode   = Field{Access: Anyone, Rate: codeGuesses}
	memberByCode = Field{Access: Members, Rate: codeGuesses}

	computed = Field{Cost: 1}
	queried  = Field{Cost: 200}
	qrCode   = Field{Cost: 2000}

	// pageNodes counts as one, because the field that gives the page is counted `first` times.
	pageNodes = Field{Items: 1}
	roomNodes = Field{Items: pageNodes.Items, Cost: computed.Cost}

	partyPlayers  = Field{Items: model.MaxPlayers}
	partyPieces   = Field{Items: 120}
	jigsawPlayers = Field{Items: model.MaxJigsawPlayers}
)

// fields are some of one type's, by name.
type fields = map[string]Field

// Fields is keyed by object type, and then by field. Each subject's file declares its own.
var Fields = map[string]fields{}

func declare(typeName string, some fields) {
	if Fields[typeName] == nil {
		Fields[typeName] = fields{}
	}
	maps.Copy(Fields[typeName], some)
}

func declarePages(typeNames ...string) {
	for _, name := range typeNames {
		declare(name, fields{"nodes": pageNodes})
	}
}

func declarePayloads(typeNames ...string) {
	for _, name := range typeNames {
		declare(name, fields{"userErrors": {Items: 1}})
	}
}

// RootField returns the declaration of a query, mutation or subscription. No two of them share a name.
func RootField(name string) Field {
	return cmp.Or(Fields["Mutation"][name], Fields["Query"][name], Fields["Subscription"][name])
}
