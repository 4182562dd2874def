FROM golang:1.26-bookworm AS build
# The notices take licences from these packages. None of their code goes into the image.
RUN apt-get update && apt-get install -y --no-install-recommends libaom3 libyuv0 wasi-libc
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go run ./tools/jogak-release --image /out/program && mkdir /out/data /out/tmp

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /usr/share/doc/ca-certificates/copyright /usr/share/doc/ca-certificates/
# The program, its licence, NOTICES.txt, and the source that the notices offer.
COPY --from=build /out/program/ /
COPY --from=build --chown=65532:65532 /out/data /data
# Large uploads wait here while they are decoded.
COPY --from=build --chown=65532:65532 /out/tmp /tmp
USER 65532:65532
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/jogak"]
