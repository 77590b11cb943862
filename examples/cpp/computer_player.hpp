// Fits the engine to an app that has its own cards and keeps its own rules. Change the app's three types below for
// yours. The app tells it all that happens at the table, and never the human's hand, so it cannot cheat.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "chouine.h"

namespace app {

enum class Suit { Coeur, Carreau, Trefle, Pique };

struct Card {
    Suit suit;
    int value;  // 7 to 10, then 11 for the jack, 12 the queen, 13 the king and 14 the ace
};

struct Action {
    enum Kind { Play, Mariage, Tierce, Quarteron, Quinte, Exchange, Chouine } kind;  // as CHOUINE_SILENT and the next
    Card card;                                                                       // unused by the last two
};

class ComputerPlayer {
public:
    ComputerPlayer(const std::vector<unsigned char> &weights, int level, int milliseconds) {
        check(engine_ ? CHOUINE_OK : CHOUINE_NO_MEMORY);
        check(chouine_load_weights(engine_.get(), weights.data(), weights.size()));
        request_.level = level;
        request_.ms = milliseconds;
    }

    // The engine learns from the deal before, so call `meet_new_opponent` when someone else sits down.
    void new_deal(const std::vector<Card> &hand, Card turn_up, bool computer_leads) {
        if (!moves_.empty()) check(chouine_remember(engine_.get(), &start_, moves_.data(), size(moves_), HUMAN));
        moves_.clear();
        start_ = chouine_position{};
        start_.seats = 2;
        start_.turn_up = to_engine(turn_up);
        start_.trump = start_.turn_up / 8;
        start_.leader = computer_leads ? COMPUTER : HUMAN;
        start_.chouine = CHOUINE_NOBODY;
        for (Card card : hand) start_.hands[COMPUTER] |= CHOUINE_SET(to_engine(card));
        while (start_.talon_count < 21) start_.talon[start_.talon_count++] = CHOUINE_NO_CARD;
        check(chouine_check(&start_));
        position_ = start_;
    }

    void meet_new_opponent() {
        moves_.clear();
        chouine_forget(engine_.get());
    }

    // For every action of either player.
    void saw(Action action) {
        check(chouine_apply(&position_, to_engine(action)));
        moves_.push_back(to_engine(action));
    }

    void drew(Card card) { check(chouine_reveal(&position_, COMPUTER, to_engine(card))); }

    // `allowed` is what the app's own rules permit now, and after an exchange. If empty, any legal move will do.
    void start_thinking(const std::vector<Action> &allowed = {}) {
        check(allowed.size() <= 2 * CHOUINE_MOST_MOVES ? CHOUINE_OK : CHOUINE_MALFORMED);
        request_.allow_count = 0;
        for (Action action : allowed) request_.allow[request_.allow_count++] = to_engine(action);
        request_.seed++;
        check(chouine_begin(engine_.get(), CHOUINE_PLAY, &position_, &request_));
    }

    // Once a frame, until it gives the turn: one action, or an exchange and then another.
    std::optional<std::vector<Action>> think(int microseconds) {
        if (!chouine_advance(engine_.get(), microseconds)) return std::nullopt;
        chouine_turn turn;
        check(chouine_read_turn(engine_.get(), &turn));
        std::vector<Action> actions;
        for (int place = 0; place < turn.count; place++) actions.push_back(from_engine(turn.moves[place]));
        return actions;
    }

    static int32_t to_engine(Card card) {
        int rank = 0;
        while (rank < 7 && VALUES[rank] != card.value) rank++;
        return CHOUINE_CARD(rank, (static_cast<int>(card.suit) + 1) % 4);
    }

    static int32_t to_engine(Action action) {
        return CHOUINE_MOVE(action.kind, action.kind < Action::Exchange ? to_engine(action.card) : 0);
    }

    static Action from_engine(int32_t move) {
        Card card{static_cast<Suit>((CHOUINE_CARD_OF(move) / 8 + 3) % 4), VALUES[move % 8]};
        return {static_cast<Action::Kind>(CHOUINE_KIND_OF(move)), card};
    }

private:
    enum { COMPUTER, HUMAN };
    static constexpr int VALUES[8] = {7, 8, 9, 11, 12, 13, 10, 14};  // in the engine's order of ranks

    static int32_t size(const std::vector<int32_t> &moves) { return static_cast<int32_t>(moves.size()); }

    // Godot builds without exceptions: there, report the error with ERR_FAIL_MSG.
    static void check(int error) {
        if (error != CHOUINE_OK) throw std::runtime_error(chouine_error_name(error));
    }

    std::unique_ptr<chouine_engine, void (*)(chouine_engine *)> engine_{chouine_new(), chouine_free};
    chouine_request request_{};
    chouine_position start_{}, position_{};
    std::vector<int32_t> moves_;
};

}  // namespace app
