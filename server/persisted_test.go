package server_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"mime/multipart"
	"net/url"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func hashed(query string) vars {
	return vars{"persistedQuery": vars{"version": 1, "sha256Hash": fmt.Sprintf("%x", sha256.Sum256([]byte(query)))}}
}

// postAs and getAs accept what Apollo Client accepts.
func postAs(t *testing.T, c *testkit.Client, request vars) exchange {
	t.Helper()
	return call(t, "POST", c.URL+"/graphql", strings.NewReader(jsonOf(request)),
		"Content-Type", "application/json", "Accept", "application/graphql-response+json", "Authorization", "Bearer "+c.Token)
}

func getAs(t *testing.T, c *testkit.Client, request vars) exchange {
	t.Helper()
	values := url.Values{"extensions": {jsonOf(request["extensions"])}}
	if query, given := request["query"].(string); given {
		values.Set("query", query)
	}
	return call(t, "GET", c.URL+"/graphql?"+values.Encode(), nil, "Accept", "application/graphql-response+json", "Authorization", "Bearer "+c.Token)
}

func unknownHash(t *testing.T, got exchange) {
	t.Helper()
	equal(t, "an unknown hash", fmt.Sprint(got.status, " ", got.JSON),
		`200 {"errors":[{"extensions":{"code":"PERSISTED_QUERY_NOT_FOUND"},"message":"PersistedQueryNotFound"}]}`)
}

func TestAQueryRunsByItsHashOnceItsTextHasCome(t *testing.T) {
	t.Parallel()
	nobody := serve(t)
	mina, jun := testkit.SignUp(t, nobody.URL, "Mina"), testkit.SignUp(t, nobody.URL, "Jun")
	for name, send := range map[string]func(*testing.T, *testkit.Client, vars) exchange{"Post": postAs, "Get": getAs} {
		query := "query " + name + " { viewer { nickname } }"
		byHash := vars{"extensions": hashed(query)}
		mina.OK(query, nil)
		unknownHash(t, send(t, mina, byHash))
		equal(t, "with its text", send(t, mina, vars{"query": query, "extensions": hashed(query)}).Str("data.viewer.nickname"), "Mina")
		got := send(t, jun, byHash)
		equal(t, "it runs as its caller, and no cache may keep it", got.Str("data.viewer.nickname")+" "+got.header.Get("Cache-Control"), "Jun no-store")
	}
}

func TestAHashIsHeldToEveryRule(t *testing.T) {
	t.Parallel()
	nobody := serve(t)
	again := func(query string) exchange {
		postAs(t, nobody, vars{"query": query, "extensions": hashed(query)})
		return postAs(t, nobody, vars{"extensions": hashed(query)})
	}
	refused(t, again(`{ rooms { nodes { id } } }`).JSON, "UNAUTHENTICATED", "Sign in")
	refused(t, again(`{ nothing }`).JSON, "GRAPHQL_VALIDATION_FAILED", "nothing")
	refused(t, again("{"+strings.Repeat(" serverTime", 2001)+"}").JSON, "TOO_LARGE", "tokens")
	var costly strings.Builder
	for i := range 101 {
		fmt.Fprintf(&costly, " a%d: serverTime", i)
	}
	refused(t, again("{"+costly.String()+"}").JSON, "TOO_LARGE", "")

	long := "{ serverTime }" + strings.Repeat(" ", 32<<10)
	refused(t, postAs(t, nobody, vars{"query": long, "extensions": hashed(long)}).JSON, "TOO_LARGE", "32 kB")
	unknownHash(t, again(long))

	equal(t, "a mutation by POST", again(signUp).Str("data.signUp.token") != "", true)
	byGet := getAs(t, nobody, vars{"extensions": hashed(signUp)})
	equal(t, "the same by GET", byGet.status, 405)
	refused(t, byGet.JSON, "INVALID_INPUT", "needs POST")

	var tries strings.Builder
	for i := range 90 {
		fmt.Fprintf(&tries, ` a%d: roomByCode(code: "ACDEFGHJ") { id }`, i)
	}
	again("{" + tries.String() + "}")
	refused(t, postAs(t, nobody, vars{"extensions": hashed("{" + tries.String() + "}")}).JSON, "RATE_LIMITED", "")
}

func TestABadHashIsToldWhatIsWrong(t *testing.T) {
	t.Parallel()
	nobody := serve(t)
	const query = `{ serverTime }`
	for words, extensions := range map[string]vars{
		"does not match":       hashed(`{ viewer { id } }`),
		"unsupported":          {"persistedQuery": vars{"version": 2}},
		"invalid APQ":          {"persistedQuery": "abc"},
		"sha256Hash, in lower": {"persistedQuery": vars{"version": 1, "sha256Hash": 7}},
	} {
		refused(t, postAs(t, nobody, vars{"query": query, "extensions": extensions}).JSON, "INVALID_INPUT", words)
	}
	unknownHash(t, postAs(t, nobody, vars{"extensions": hashed(`{ viewer { id } }`)}))
	refused(t, postAs(t, nobody, vars{"extensions": vars{"other": 1}}).JSON, "INVALID_INPUT", "no query")
	refused(t, call(t, "GET", nobody.URL+"/graphql?extensions=%7B", nil).JSON, "INVALID_INPUT", "not valid JSON")
}

func TestASocketAndAnUploadMaySendAHash(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 1, 3, serve(t).URL)
	host, room := table.Host(), vars{"room": table.ID}

	socket := dial(t, host.URL, modern).signIn(host.Token)
	defer socket.Close()
	subscribe := func(id, text string, extensions any) peer {
		return socket.say(jsonOf(vars{"type": "subscribe", "id": id, "payload": vars{"query": text, "variables": room, "extensions": extensions}}))
	}
	equal(t, "unknown", subscribe("1", "", hashed(roomPhase)).expect("error").Str("payload.0.extensions.code"), "PERSISTED_QUERY_NOT_FOUND")
	subscribe("1", roomPhase, hashed(roomPhase)).expect("next")
	equal(t, "known", subscribe("2", "", hashed(roomPhase)).expect("next").Str("payload.data.roomUpdated.phase"), "LOBBY")
	equal(t, "odd extensions are ignored", subscribe("3", `{ __typename }`, []int{}).expect("next").Str("payload.data.__typename"), "Query")

	upload := func(text string) testkit.Result {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		testkit.Must(t, form.WriteField("operations", jsonOf(vars{"query": text, "variables": room, "extensions": hashed(testkit.SetPhoto)})))
		testkit.Must(t, form.WriteField("map", `{"0": ["variables.photo"]}`))
		file, err := form.CreateFormFile("0", "photo.jpg")
		testkit.Must(t, err)
		_, err = file.Write(testkit.Picture(300, 200))
		testkit.Must(t, err)
		testkit.Must(t, form.Close())
		result, err := host.Post(form.FormDataContentType(), &body)
		testkit.Must(t, err)
		return result
	}
	equal(t, "an upload's unknown hash", upload("").Code(), "PERSISTED_QUERY_NOT_FOUND")
	upload(testkit.SetPhoto)
	equal(t, "its known one", upload("").Int("room.photo.width"), 300)
}
