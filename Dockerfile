FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# Without nodynamic, the HEIC and AVIF decoders link to glibc, to look for system libraries.
RUN CGO_ENABLED=0 go build -tags nodynamic -trimpath -o /out/jogak ./cmd/jogak \
 && mkdir /out/data /out/tmp

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/jogak /jogak
COPY --from=build --chown=65532:65532 /out/data /data
# Large uploads wait here while they are decoded.
COPY --from=build --chown=65532:65532 /out/tmp /tmp
USER 65532:65532
ENV JOGAK_ADDR=0.0.0.0:8080 JOGAK_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/jogak"]
