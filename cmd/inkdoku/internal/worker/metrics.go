package worker

import (
	"strconv"

	"github.com/prometheus/client_golang/prometheus"
)

// metrics makes a Pool a prometheus.Collector.
type metrics struct {
	warm     prometheus.Gauge
	restarts *prometheus.CounterVec
	resident *prometheus.GaugeVec
	mats     *prometheus.GaugeVec
}

func newMetrics() metrics {
	m := metrics{
		warm: prometheus.NewGauge(prometheus.GaugeOpts{
			Name: "inkdoku_workers", Help: "Warm worker processes."}),
		restarts: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "inkdoku_worker_restarts_total", Help: "Workers replaced, by reason."}, []string{"reason"}),
		resident: prometheus.NewGaugeVec(prometheus.GaugeOpts{
			Name: "inkdoku_worker_resident_bytes", Help: "A worker's memory after its latest scan."}, []string{"worker"}),
		mats: prometheus.NewGaugeVec(prometheus.GaugeOpts{
			Name: "inkdoku_worker_open_mats", Help: "OpenCV matrices open after a worker's latest scan, in builds with -tags matprofile."}, []string{"worker"}),
	}
	// A counter that appears only with its first event hides that event from rate().
	for _, why := range []stopReason{died, pastDeadline, tooMuchMemory, tooManyScans} {
		m.restarts.WithLabelValues(string(why))
	}
	return m
}

func (m metrics) observe(worker int, residentBytes int64, mats *int) {
	m.resident.WithLabelValues(strconv.Itoa(worker)).Set(float64(residentBytes))
	if mats != nil {
		m.mats.WithLabelValues(strconv.Itoa(worker)).Set(float64(*mats))
	}
}

func (m metrics) all() []prometheus.Collector {
	return []prometheus.Collector{m.warm, m.restarts, m.resident, m.mats}
}

// Describe implements prometheus.Collector.
func (m metrics) Describe(descriptions chan<- *prometheus.Desc) {
	for _, collector := range m.all() {
		collector.Describe(descriptions)
	}
}

// Collect implements prometheus.Collector.
func (m metrics) Collect(samples chan<- prometheus.Metric) {
	for _, collector := range m.all() {
		collector.Collect(samples)
	}
}
