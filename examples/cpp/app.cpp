// Stands in for an app: it plays three deals between a human, who takes any legal move, and ComputerPlayer.
//
// c++ -std=c++17 -O2 -I dist/c examples/cpp/app.cpp -x c++ dist/c/chouine.c && ./a.out dist/c/network.bin
#include <fstream>
#include <iostream>
#include <iterator>

#include "computer_player.hpp"

using app::ComputerPlayer;

static std::vector<app::Card> cards_in(uint32_t set) {
    std::vector<app::Card> cards;
    for (int card = 0; card < CHOUINE_NO_CARD; card++)
        if (set & CHOUINE_SET(card)) cards.push_back(ComputerPlayer::from_engine(card).card);
    return cards;
}

// A real app has its own table. This one borrows the library's, with the computer in seat 0.
static std::vector<app::Action> next_turn(const chouine_position &table, int player, ComputerPlayer &computer) {
    if (player == 1) {
        chouine_moves legal;
        chouine_legal(&table, &legal);
        return {ComputerPlayer::from_engine(legal.moves[0])};
    }
    computer.start_thinking();
    for (;;)  // the frame loop
        if (auto turn = computer.think(2000)) return *turn;
}

int main(int count, char **arguments) try {
    std::ifstream file(count > 1 ? arguments[1] : "network.bin", std::ios::binary);
    ComputerPlayer computer({std::istreambuf_iterator<char>(file), {}}, 5, 20);
    for (int deal = 1; deal <= 3; deal++) {
        chouine_position table;
        chouine_status status;
        chouine_deal(&table, 2, nullptr, deal % 2, static_cast<uint64_t>(deal));
        computer.new_deal(cards_in(table.hands[0]), ComputerPlayer::from_engine(table.turn_up).card, table.leader == 0);
        while (chouine_get_status(&table, &status) == CHOUINE_OK && !status.is_over) {
            for (app::Action action : next_turn(table, status.player, computer)) {
                uint32_t held = table.hands[0];
                if (int error = chouine_apply(&table, ComputerPlayer::to_engine(action)))
                    throw std::runtime_error(chouine_error_name(error));
                computer.saw(action);
                for (app::Card card : cards_in(table.hands[0] & ~held)) computer.drew(card);
            }
        }
        std::cout << "Deal " << deal << ": computer " << table.points[0] << ", human " << table.points[1] << "\n";
    }
} catch (const std::exception &error) {
    std::cerr << "chouine: " << error.what() << "\n";
    return 1;
}
