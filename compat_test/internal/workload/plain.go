package workload

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"
)

// This file has the inputs of the jobs in package plain.

var (
	categories = []string{"Groceries", "Electronics", "Clothing", "Books", "Toys", "Garden", "Sports", "Music"}
	cities     = []string{"London", "New York", "Mumbai", "Shanghai", "Lagos", "Berlin", "Sydney", "Toronto", "Madrid", "São Paulo"}
	newYear    = time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)
)

func pick(r *rand.Rand, choices []string) string { return choices[r.IntN(len(choices))] }

func letters(r *rand.Rand, n int) []byte { return appendRandom(nil, r, n, 'a', 'z') }

func amount(r *rand.Rand) string { return fmt.Sprintf("%d.%02d", r.IntN(500), r.IntN(100)) }

func day(r *rand.Rand) string { return fmt.Sprintf("2024-%02d-%02d", 1+r.IntN(12), 1+r.IntN(28)) }

// requests are an access log in Apache's combined format, in the order of time.
// The lines have 180 bytes on average, and come from 200,000 hosts.
func requests(r *rand.Rand) Lines {
	hosts := make([]string, 200_000)
	for i := range hosts {
		hosts[i] = fmt.Sprintf("%d.%d.%d.%d", 1+r.IntN(223), r.IntN(256), r.IntN(256), 1+r.IntN(254))
	}
	methods := []string{"GET", "GET", "GET", "POST"}
	sections := []string{"products", "articles", "images", "search"}
	agents := []string{
		"Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/120.0",
		"Mozilla/5.0 (X11; Linux x86_64; rv:121.0) Firefox/121.0",
		"Mozilla/5.0 (iPhone; CPU iPhone OS 17_2) Safari/604.1",
	}
	now := newYear
	return func(line []byte) []byte {
		now = now.Add(time.Duration(r.IntN(60)) * time.Millisecond)
		result := fmt.Sprint("200 ", r.IntN(50_000))
		if r.IntN(10) == 0 {
			result = "304 -"
		}
		return fmt.Appendf(line, "%s - - [%s] \"%s /%s/%d.html HTTP/1.1\" %s \"https://example.com/%s\" \"%s\"\n",
			pick(r, hosts), now.Format("02/Jan/2006:15:04:05 -0700"), pick(r, methods), pick(r, sections), r.IntN(1_000_000),
			result, pick(r, sections), pick(r, agents))
	}
}

// purchases have seven fields, and are of 50,000 customers in twelve months.
func purchases(r *rand.Rand) Lines {
	payments := []string{"card", "cash", "transfer"}
	id := 0
	return func(line []byte) []byte {
		id++
		return fmt.Appendf(line, "%d, %s, C%06d, %s, %d, %s, %s\n",
			id, day(r), r.IntN(50_000), pick(r, categories), 1+r.IntN(9), amount(r), pick(r, payments))
	}
}

// documents have a name, a tab, and 5 to 14 sentences of the words of wordcount.
func documents(r *rand.Rand) Lines {
	sentence, id := words(r), 0
	return func(line []byte) []byte {
		id++
		line = fmt.Appendf(line, "doc%d\t", id)
		for range 5 + r.IntN(10) {
			start := len(line)
			line = sentence(line)
			line[start] -= 'a' - 'A'
			line = append(line[:len(line)-1], ". "...)
		}
		line[len(line)-1] = '\n'
		return line
	}
}

// customers are numbered from 1, and have a name, a city and a phone.
func customers(r *rand.Rand) Lines {
	id := 0
	return func(line []byte) []byte {
		id++
		return fmt.Appendf(line, "%d,%s %s,%s,555-%07d\n", id, letters(r, 3+r.IntN(6)), letters(r, 4+r.IntN(7)), pick(r, cities), r.IntN(10_000_000))
	}
}

// orders have a number, a customer, a day, a category and an amount.
func orders(r *rand.Rand, customers int) Lines {
	id := 0
	return func(line []byte) []byte {
		id++
		return fmt.Appendf(line, "%d,%d,%s,%s,%s\n", id, 1+r.IntN(customers), day(r), pick(r, categories), amount(r))
	}
}

// videos have an ID, an uploader, a category, a length, a number of views and a rating.
// The views have a long tail: the median is 22,000, and a few videos have billions.
func videos(r *rand.Rand) Lines {
	return func(line []byte) []byte {
		views := int64(math.Exp(10 + 2.5*r.NormFloat64()))
		return fmt.Appendf(line, "%s\t%s\t%s\t%d\t%d\t%.2f\n",
			letters(r, 11), letters(r, 5+r.IntN(10)), pick(r, categories), 10+r.IntN(3000), views, 1+4*r.Float64())
	}
}

// orderChanges have ten fields. An input of this size has about four changes of each
// order, and no two changes have the same time.
func orderChanges(r *rand.Rand, size int64) Lines {
	const meanLine = 80
	statuses := []string{"created", "paid", "shipped", "delivered", "returned"}
	now := newYear.UnixMilli()
	return func(line []byte) []byte {
		now += 1 + r.Int64N(1000)
		return fmt.Appendf(line, "ORD%08d,%d,C%06d,SKU-%05d,%d,%s,%d,%s,%s,%t\n",
			r.Int64N(size/meanLine/4+1), now, r.IntN(500_000), r.IntN(20_000), 1+r.IntN(9), amount(r), 5*r.IntN(6),
			pick(r, cities), pick(r, statuses), r.IntN(10) == 0)
	}
}

// webGraph has a line for each page, with its rank and 1 to 19 links. The links lead
// to about as many pages as an input of this size has, and more often to the first ones.
func webGraph(r *rand.Rand, size int64) Lines {
	const meanLine = 95
	pages, page := float64(size/meanLine), 0
	return func(line []byte) []byte {
		line = fmt.Appendf(line, "p%d\t%.6f\t", page, 0.15+0.85*r.ExpFloat64())
		page++
		for range 1 + r.IntN(19) {
			x := r.Float64()
			line = fmt.Appendf(line, "p%d,", int(pages*x*x))
		}
		line[len(line)-1] = '\n'
		return line
	}
}

// events are the log of 500 hosts, with a time, a level, a host, one of twenty events and a message. 512 MiB
// of them span a year. The times have no zone, and start shortly before New York's summer time.
func events(r *rand.Rand) Lines {
	levels := []string{"INFO", "INFO", "INFO", "WARN", "ERROR"}
	subjects := []string{"order", "payment", "session", "upload", "search"}
	outcomes := []string{"started", "completed", "retried", "failed"}
	now := time.Date(2024, time.March, 9, 18, 0, 0, 0, time.UTC)
	return func(line []byte) []byte {
		now = now.Add(time.Duration(r.IntN(11_000)) * time.Millisecond)
		return fmt.Appendf(line, "%s\t%s\tweb-%03d\t%s.%s\trequest %s took %d ms\n", now.Format("2006-01-02 15:04:05,000"),
			pick(r, levels), r.IntN(500), pick(r, subjects), pick(r, outcomes), letters(r, 16), r.IntN(2000))
	}
}
