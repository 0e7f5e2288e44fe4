FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /palmaplan ./server/cmd/palmaplan

FROM debian:stable-slim
# PDF and PNG exports take from Noto the scripts that the program's own font lacks.
RUN apt-get update && apt-get install --yes --no-install-recommends fonts-noto-core fonts-noto-cjk && rm -r /var/lib/apt/lists/*
# Certificates serve to fetch OAuth clients' metadata, and to verify PostgreSQL's.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /palmaplan /usr/local/bin/
RUN useradd --uid 10001 --create-home palmaplan && install -d -o palmaplan -m 700 /data
USER 10001
ENV PALMAPLAN_ADDR=0.0.0.0:4785 PALMAPLAN_DB=/data/palmaplan.db
VOLUME /data
EXPOSE 4785
ENTRYPOINT ["palmaplan"]
CMD ["serve"]
