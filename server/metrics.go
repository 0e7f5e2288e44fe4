package server

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/felixge/httpsnoop"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics have labels from fixed lists only: no schedule, user or address.
type metrics struct {
	registry                    *prometheus.Registry
	requests, calls             *prometheus.CounterVec
	requestSeconds, callSeconds *prometheus.HistogramVec
	requestsOpen, streamsOpen   prometheus.Gauge
}

func newMetrics(ping func(context.Context) error) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("palmaplan_", registry))
	seconds := prometheus.ExponentialBuckets(0.001, 3, 11) // up to a minute
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "database_up", Help: "1 if the database answers."}, func() float64 {
		if ping(context.Background()) != nil {
			return 0
		}
		return 1
	})
	return &metrics{
		registry:       registry,
		requests:       add.NewCounterVec(prometheus.CounterOpts{Name: "http_requests_total", Help: "Requests answered."}, []string{"route", "status"}),
		calls:          add.NewCounterVec(prometheus.CounterOpts{Name: "tool_calls_total", Help: "Tool calls, by refusal code or ok."}, []string{"tool", "outcome"}),
		requestSeconds: add.NewHistogramVec(prometheus.HistogramOpts{Name: "http_request_duration_seconds", Help: "Time to answer, streams apart.", Buckets: seconds}, []string{"route"}),
		callSeconds:    add.NewHistogramVec(prometheus.HistogramOpts{Name: "tool_call_duration_seconds", Help: "Time in a tool.", Buckets: seconds}, []string{"tool"}),
		requestsOpen:   add.NewGauge(prometheus.GaugeOpts{Name: "http_requests_open", Help: "Requests under way, streams apart."}),
		streamsOpen:    add.NewGauge(prometheus.GaugeOpts{Name: "event_streams_open", Help: "Event streams of pages and MCP clients."}),
	}
}

func (m *metrics) countRequest(route string, served httpsnoop.Metrics, stream bool) {
	m.requests.WithLabelValues(route, strconv.Itoa(served.Code)).Inc()
	if !stream {
		m.requestSeconds.WithLabelValues(route).Observe(served.Duration.Seconds())
	}
}

func (m *metrics) countCall(tool, outcome string, took time.Duration) {
	m.calls.WithLabelValues(tool, outcome).Inc()
	m.callSeconds.WithLabelValues(tool).Observe(took.Seconds())
}

func (m *metrics) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return mux
}
