package testkit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
)

// Vars are an operation's variables.
type Vars = map[string]any

// Client calls the API over HTTP, with a bearer token if it has one.
type Client struct {
	T        testing.TB
	URL      string
	Token    string
	MemberID string
	Header   http.Header
}

var httpClient = &http.Client{Timeout: 4 * Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 16}}

// SignUp makes a guest at a server.
func SignUp(t testing.TB, url, nickname string) *Client {
	t.Helper()
	c := &Client{T: t, URL: url}
	session := c.OK(`mutation($n: String!) { signUp(nickname: $n) { token member { id } userErrors { code } } }`, Vars{"n": nickname})
	c.Token, c.MemberID = session.Str("token"), session.Str("member.id")
	return c
}

// At returns the same caller at another server.
func (c *Client) At(url string) *Client {
	moved := *c
	moved.URL = url
	return &moved
}

// Try runs an operation, and returns an error only when there was no GraphQL response.
func (c *Client) Try(query string, vars Vars) (Result, error) {
	body, err := json.Marshal(Vars{"query": query, "variables": vars})
	if err != nil {
		return Result{}, err
	}
	return c.Post("application/json", bytes.NewReader(body))
}

// Post sends any body to /graphql.
func (c *Client) Post(contentType string, body io.Reader) (Result, error) {
	request, err := http.NewRequest(http.MethodPost, c.URL+"/graphql", body)
	if err != nil {
		return Result{}, err
	}
	for name, values := range c.Header {
		request.Header[name] = values
	}
	request.Host = cmp.Or(c.Header.Get("Host"), request.Host)
	request.Header.Set("Content-Type", contentType)
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := httpClient.Do(request)
	if err != nil {
		return Result{}, err
	}
	defer response.Body.Close()
	var whole JSON
	err = json.NewDecoder(response.Body).Decode(&whole.Value)
	return resultOf(whole), err
}

// Do runs an operation, which may be refused.
func (c *Client) Do(query string, vars Vars) Result {
	c.T.Helper()
	result, err := c.Try(query, vars)
	Must(c.T, err)
	return result
}

// OK runs an operation that must succeed. A mutation should select userErrors { code }.
func (c *Client) OK(query string, vars Vars) Result {
	c.T.Helper()
	return Succeeded(c.T, c.Do(query, vars))
}

// Refused runs an operation that must fail with this code, in its payload or at the top level.
func (c *Client) Refused(code, query string, vars Vars) Result {
	c.T.Helper()
	result := c.Do(query, vars)
	if result.Code() != code {
		c.T.Fatalf("%s\nwant %s, got %s", query, code, result.Whole)
	}
	return result
}

// Succeeded ends the test if a result has an error or a refusal.
func Succeeded(t testing.TB, result Result) Result {
	t.Helper()
	if result.Failed() {
		t.Fatalf("failed: %s", result.Whole)
	}
	return result
}

// Form makes a multipart request with a file as the variable $photo.
func Form(query string, vars Vars, file []byte) (contentType string, body *bytes.Buffer) {
	body = new(bytes.Buffer)
	form := multipart.NewWriter(body)
	// Writing to memory can't fail.
	operations, _ := json.Marshal(Vars{"query": query, "variables": vars})
	_ = form.WriteField("operations", string(operations))
	_ = form.WriteField("map", `{"0": ["variables.photo"]}`)
	part, _ := form.CreateFormFile("0", "photo.jpg")
	_, _ = part.Write(file)
	_ = form.Close()
	return form.FormDataContentType(), body
}

// Upload runs an operation with a file as the variable $photo.
func (c *Client) Upload(query string, vars Vars, file []byte) Result {
	c.T.Helper()
	result, err := c.Post(Form(query, vars, file))
	Must(c.T, err)
	return result
}

// Get fetches a path or URL with no credential, as an <img> would.
func (c *Client) Get(location string) (status int, body []byte) {
	c.T.Helper()
	if strings.HasPrefix(location, "/") {
		location = c.URL + location
	}
	response, err := httpClient.Get(location)
	Must(c.T, err)
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	Must(c.T, err)
	return response.StatusCode, body
}

// Status is Get's status alone.
func (c *Client) Status(location string) int {
	c.T.Helper()
	status, _ := c.Get(location)
	return status
}
