package driver

import (
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

// This file has the mappers and reducers of Hadoop's library. Those of package stock must know their types.

func init() {
	mapper := func(newName, oldName string, class workerClass) {
		lang.Attach(lang.ClassNamed(newName), mapperClass(class))
		lang.Attach(lang.ClassNamed(oldName), oldMapperClass(class))
	}
	mapper(newAPI.identityMapper, oldAPI.identityMapper, newIdentityMapper)
	mapper(newLibrary+"map.InverseMapper", oldLibrary+"InverseMapper", newInverseMapper)
	mapper(newLibrary+"map.RegexMapper", oldLibrary+"RegexMapper", newRegexMapper)
	lang.Attach(lang.ClassNamed(newLibrary+"map.TokenCounterMapper"), mapperClass(newTokenCounter[writable.Int]))
	lang.Attach(lang.ClassNamed(oldLibrary+"TokenCountMapper"), oldMapperClass(newTokenCounter[writable.Long]))

	reducer := func(newName, oldName string, class workerClass) {
		lang.Attach(lang.ClassNamed(newName), reducerClass(class))
		lang.Attach(lang.ClassNamed(oldName), oldReducerClass(class))
	}
	reducer(newAPI.identityReducer, oldAPI.identityReducer, newIdentityReducer)
	reducer(newLibrary+"reduce.LongSumReducer", oldLibrary+"LongSumReducer", newSumReducer[writable.Long])
	lang.Attach(lang.ClassNamed(newLibrary+"reduce.IntSumReducer"), reducerClass(newSumReducer[writable.Int]))
}

func mapperOf(mapRecord func(key, value any) error) (*worker, error) {
	return &worker{setup: nothing, cleanup: nothing, mapRecord: mapRecord}, nil
}

func reducerOf(reduceGroup func() error) (*worker, error) {
	return &worker{setup: nothing, cleanup: nothing, reduceGroup: reduceGroup}, nil
}

func newIdentityMapper(s *step) (*worker, error) {
	return mapperOf(func(key, value any) error { return s.target.sink.Write(asWritable(key), asWritable(value)) })
}

func newInverseMapper(s *step) (*worker, error) {
	return mapperOf(func(key, value any) error { return s.target.sink.Write(asWritable(value), asWritable(key)) })
}

func newTokenCounter[Count writable.Int | writable.Long](s *step) (*worker, error) {
	ctx := contextOf[writable.Text, Count](s)
	return mapperOf(func(_, value any) error {
		for token := range java.Tokens(*cast[*writable.Text](value), java.Whitespace) {
			if err := ctx.Write(token, 1); err != nil {
				return err
			}
		}
		return nil
	})
}

func newRegexMapper(s *step) (*worker, error) {
	matcher, group, err := regexSettings(s.conf)
	if err != nil {
		return nil, err
	}
	ctx := contextOf[writable.Text, writable.Long](s)
	return mapperOf(func(_, value any) error {
		for matcher.Reset(*cast[*writable.Text](value)); matcher.Find(); {
			text := matcher.Group(group)
			if len(text) == 0 && matcher.Start(group) < 0 {
				return lang.NullPointerException.New("the group of " + stock.RegexGroupKey + " took no part in a match")
			}
			if err := ctx.Write(text, 1); err != nil {
				return err
			}
		}
		return nil
	})
}

func regexSettings(c *conf.Configuration) (matcher *java.Matcher[writable.Text], group int, err error) {
	expr, isSet, err := c.Lookup(stock.RegexPatternKey)
	if err != nil {
		return nil, 0, err
	}
	if !isSet {
		return nil, 0, lang.NullPointerException.New(stock.RegexPatternKey + " is not set")
	}
	pattern, err := java.Compile(expr)
	if err != nil {
		return nil, 0, err
	}
	group, err = c.GetInt(stock.RegexGroupKey, 0)
	return java.NewMatcher(pattern, writable.Text{}), group, err
}

func newIdentityReducer(s *step) (*worker, error) {
	groups := s.groups.Groups
	sink := s.target.sinkFor(groups.Record)
	return reducerOf(func() error {
		for groups.NextValue() {
			if err := sink.Write(groups.Key, groups.Value); err != nil {
				return err
			}
		}
		return nil
	})
}

func newSumReducer[N writable.Int | writable.Long](s *step) (*worker, error) {
	groups, sum := s.groups.Groups, new(N)
	result := any(sum).(writable.Writable)
	return reducerOf(func() error {
		value := cast[*N](groups.Value)
		for *sum = 0; groups.NextValue(); {
			*sum += *value
		}
		return s.target.sink.Write(groups.Key, result)
	})
}
