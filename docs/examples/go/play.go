// Plays a whole game against a bot, at random, through a generated client: go run . URL
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand"
	"net/http"
	"os"

	"example/fivepeaks"
)

func ok[T any](reply T, _ *http.Response, err error) T {
	if refusal, refused := err.(*fivepeaks.GenericOpenAPIError); refused {
		log.Fatalf("%v: %s", err, refusal.Body())
	} else if err != nil {
		log.Fatal(err)
	}
	return reply
}

func merged(reply, stored *fivepeaks.Game) *fivepeaks.Game {
	if reply.GetBoardUnchanged() {
		reply.Board = stored.Board
	}
	return reply
}

// A preview is only shown. The stored game stays as it is, for the next `since`.
func choose(ctx context.Context, games *fivepeaks.GamesAPIService, stored *fivepeaks.Game) fivepeaks.MoveRequest {
	move := fivepeaks.MoveRequest{Version: stored.Version}
	for shown := stored; shown.HasPrompt(); {
		action := shown.Prompt.Actions[rand.Intn(len(shown.Prompt.Actions))]
		move.Actions = append(move.Actions, action.Id)
		if action.Reveals {
			break
		}
		shown = merged(ok(games.PreviewMove(ctx, stored.Id).MoveRequest(move).Since(stored.Version).Execute()), stored)
	}
	return move
}

func main() {
	config := fivepeaks.NewConfiguration() // net/http asks for gzip.
	config.Servers = fivepeaks.ServerConfigurations{{URL: os.Args[1]}}
	client := fivepeaks.NewAPIClient(config)
	guest := ok(client.SigningInAPI.CreateGuest(context.Background()).Execute())
	ctx := context.WithValue(context.Background(), fivepeaks.ContextAccessToken, guest.Token)

	games := client.GamesAPI
	seats := []fivepeaks.NewSeatRequest{{Kind: "me"}, {Kind: "bot", Level: fivepeaks.PtrString("easy")}}
	game := ok(games.CreateGame(ctx).NewGameRequest(fivepeaks.NewGameRequest{Seats: seats}).Execute())

	for !game.HasResult() {
		var reply *fivepeaks.Game
		if game.HasPrompt() {
			reply = ok(games.SubmitMove(ctx, game.Id).MoveRequest(choose(ctx, games, game)).Since(game.Version).Execute())
		} else {
			reply = ok(games.GetGame(ctx, game.Id).Since(game.Version).Wait(30).Until("my_turn").Execute())
		}
		game = merged(reply, game)
		for _, event := range game.Events {
			fmt.Println(event.Text)
		}
	}

	fmt.Printf("The map has %d fields.\n", len(game.Board.Fields))
	for seat, score := range game.Result.Scores {
		fmt.Printf("%d. %s: %d\n", score.Rank, game.Seats[seat].GetName(), score.Total)
	}
}
