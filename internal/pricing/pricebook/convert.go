package pricebook

import (
	"errors"
	"math"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// parseExchangeRate reads a number of coins to a gp. It returns 0 for the usual rate of 1, as a book stores it.
func parseExchangeRate(text string) (model.Decimal, error) {
	rate, err := humanize.ParseDecimal(text)
	switch {
	case err != nil:
		return 0, err
	case rate <= 0:
		return 0, errors.New("the number of coins to a gp must be above 0")
	case rate == model.One:
		return 0, nil
	}
	return rate, nil
}

// Convert restates every price in a book in another coin, so that only the money changes.
func Convert(b *model.Book, coin, coinsPerGP string) error {
	rate, err := parseExchangeRate(coinsPerGP)
	if err != nil {
		return err
	}
	oldRate := b.ExchangeRate()
	b.Coin = strings.TrimSpace(coin)
	b.CoinsPerGP = rate
	factor := b.ExchangeRate().Float() / oldRate.Float()
	convert := func(sum int64) int64 { return int64(math.Round(float64(sum) * factor)) }

	prices := []*model.Decimal{&b.Figures.FloorGP}
	for i := range b.Roofs {
		prices = append(prices, &b.Roofs[i].Value)
	}
	for _, material := range b.Materials {
		for i := range material.Walls {
			prices = append(prices, &material.Walls[i].GP)
		}
	}
	for _, price := range prices {
		*price = model.Decimal(convert(int64(*price)))
	}
	b.Figures.EngineerGPPerMonth = convert(b.Figures.EngineerGPPerMonth)
	b.Figures.CargoGPPerTon = max(convert(b.Figures.CargoGPPerTon), 1)
	return nil
}

// DescribeCoin says what a book's prices are in, and what converting them does.
func DescribeCoin(b *model.Book) string {
	return "This book's prices are in " + b.Coin + ", at " + showDecimal(b.ExchangeRate()) + " to a gp. " +
		"Converting restates every price in the new coin. Hit points and days stay as they are."
}
