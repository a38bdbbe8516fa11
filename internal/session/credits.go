package session

import (
	"fmt"
	"strconv"

	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/policy"
	"upright/internal/store/ledger"
)

// Credits is the coin door.
type Credits struct {
	policy *policy.Policy
	ledger *ledger.Store
}

// NewCredits returns the credits that a ledger holds.
func NewCredits(policy *policy.Policy, ledger *ledger.Store) *Credits {
	return &Credits{policy, ledger}
}

// Insert counts coins, and reports whether this machine takes any.
func (c *Credits) Insert(coins int) (taken bool) {
	if c.policy.TakesCoins {
		c.ledger.Insert(coins, c.policy.CoinsPerCredit())
	}
	return c.policy.TakesCoins
}

// Count is the credits that have not been played.
func (c *Credits) Count() int { return c.ledger.Credits }

// Enough reports whether so many players could start.
func (c *Credits) Enough(players int) bool { return c.price(players) <= c.Count() }

// Caption is the credits as the screen shows them.
func (c *Credits) Caption() string {
	if c.policy.CoinsPerCredit() == 0 {
		return "FREE PLAY"
	}
	return "CREDIT " + c.Figure()
}

// Figure is the credits, with any coins towards the next.
func (c *Credits) Figure() string {
	if c.ledger.Change > 0 {
		return fmt.Sprintf("%d + %d/%d", c.Count(), c.ledger.Change, c.policy.CoinsPerCredit())
	}
	return strconv.Itoa(c.Count())
}

// price is a credit for each player, or none on free play.
func (c *Credits) price(players int) int {
	if c.policy.CoinsPerCredit() == 0 {
		return 0
	}
	return players
}

func (c *Credits) pay(options game.Options) {
	c.ledger.Play(lineup.IDOf(options), c.price(options.Players))
}
