package api

import (
	"strconv"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/adaptor"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/inkdoku/inkdoku/api/internal/admission"
	"github.com/inkdoku/inkdoku/scan"
)

type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	latency  *prometheus.HistogramVec
	stages   *prometheus.HistogramVec
	puzzles  *prometheus.CounterVec
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	if collector, ok := s.scanner.(prometheus.Collector); ok {
		registry.MustRegister(collector)
	}
	add := promauto.With(registry)
	add.NewGauge(prometheus.GaugeOpts{
		Name: "inkdoku_build_info", Help: "Always 1; the version is its label.", ConstLabels: prometheus.Labels{"version": s.config.Version},
	}).Set(1)
	watchQueue(add, "scan", s.scans)
	watchQueue(add, "locate", s.frames)
	watchQueue(add, "typed", s.searches)

	seconds := []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10, 30}
	return &metrics{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{
			Name: "inkdoku_requests_total", Help: "Requests, by route and outcome: ok, hung_up or an error's code.",
		}, []string{"route", "outcome"}),
		latency: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "inkdoku_request_duration_seconds", Help: "Time from a request's headers to its answer.", Buckets: seconds,
		}, []string{"route"}),
		stages: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "inkdoku_scan_stage_duration_seconds", Help: "Time in each stage of a scan, as in Server-Timing.", Buckets: seconds,
		}, []string{"stage"}),
		puzzles: add.NewCounterVec(prometheus.CounterOpts{
			Name: "inkdoku_scanned_puzzles_total", Help: "Answered scans, by status, verdict and whether cells are in review.",
		}, []string{"status", "verdict", "review"}),
	}
}

func watchQueue(add promauto.Factory, name string, q *admission.Queue) {
	gauge := func(metric, help string, read func() int64) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: metric, Help: help, ConstLabels: prometheus.Labels{"queue": name}},
			func() float64 { return float64(read()) })
	}
	gauge("inkdoku_queue_running", "Requests being worked on.", q.Running)
	gauge("inkdoku_queue_waiting", "Requests waiting for a worker or a search.", q.Waiting)
	gauge("inkdoku_queue_bytes", "Bytes of the bodies in hand, and of large answers until sent.", q.Bytes)
}

func (m *metrics) handler() fiber.Handler {
	return adaptor.HTTPHandler(promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
}

func (m *metrics) countRequest(route, outcome string, took time.Duration) {
	m.requests.WithLabelValues(route, outcome).Inc()
	m.latency.WithLabelValues(route).Observe(took.Seconds())
}

func (m *metrics) observeStages(stages []scan.Stage) {
	for _, stage := range stages {
		m.stages.WithLabelValues(stage.Name).Observe(stage.Took.Seconds())
	}
}

func (m *metrics) countPuzzle(puzzle *scan.Puzzle) {
	verdict := "none"
	if puzzle.Check != nil {
		verdict = string(puzzle.Check.Verdict)
	}
	m.puzzles.WithLabelValues(string(puzzle.Status), verdict, strconv.FormatBool(len(puzzle.Review) > 0)).Inc()
}
