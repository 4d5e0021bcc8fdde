import fivepeaks.ApiClient;
import fivepeaks.ApiException;
import fivepeaks.api.GamesApi;
import fivepeaks.api.GamesApi.*;
import fivepeaks.api.SigningInApi;
import fivepeaks.model.*;
import java.util.Random;

/** Plays a whole game against a bot, at random, through a generated client: java Play URL */
public class Play {
  static final Random RANDOM = new Random();

  static Game merged(Game reply, Game stored) {
    return Boolean.TRUE.equals(reply.getBoardUnchanged()) ? reply.board(stored.getBoard()) : reply;
  }

  /** A preview is only shown. The stored game stays as it is, for the next `since`. */
  static MoveRequest choose(GamesApi games, Game stored) throws ApiException {
    var move = new MoveRequest().version(stored.getVersion());
    for (var shown = stored; shown.getPrompt() != null; ) {
      var actions = shown.getPrompt().getActions();
      var action = actions.get(RANDOM.nextInt(actions.size()));
      move.addActionsItem(action.getId());
      if (action.getReveals()) break;
      var preview = APIPreviewMoveRequest.newBuilder().id(stored.getId()).since(stored.getVersion());
      shown = merged(games.previewMove(preview.moveRequest(move).build()), stored);
    }
    return move;
  }

  public static void main(String[] args) throws ApiException {
    var client = new ApiClient();
    client.updateBaseUri(args[0]);
    var token = new SigningInApi(client).createGuest().getToken();
    client.setRequestInterceptor(
        request -> request.header("Authorization", "Bearer " + token).header("Accept-Encoding", "gzip"));

    var games = new GamesApi(client);
    var table = new NewGameRequest()
        .addSeatsItem(new NewSeatRequest().kind(SeatKind.ME))
        .addSeatsItem(new NewSeatRequest().kind(SeatKind.BOT).level("easy"));
    var game = games.createGame(APICreateGameRequest.newBuilder().newGameRequest(table).build());

    while (game.getResult() == null) {
      if (game.getPrompt() != null) {
        var move = APISubmitMoveRequest.newBuilder().id(game.getId()).since(game.getVersion());
        game = merged(games.submitMove(move.moveRequest(choose(games, game)).build()), game);
      } else {
        var read = APIGetGameRequest.newBuilder().id(game.getId()).since(game.getVersion());
        game = merged(games.getGame(read.waitSeconds(30.0).until("my_turn").build()), game);
      }
      for (var event : game.getEvents()) System.out.println(event.getText());
    }

    System.out.printf("The map has %d fields.%n", game.getBoard().getFields().size());
    for (var seat : game.getSeats()) {
      var score = game.getResult().getScores().get(seat.getSeat());
      System.out.printf("%d. %s: %d%n", score.getRank(), seat.getName(), score.getTotal());
    }
  }
}
