//! Winning moves and the opponent, against a search that uses no Grundy numbers.

mod common;

use chocolate_grundy::teach::contest::contest;
use chocolate_grundy::teach::turn::turn;
use chocolate_grundy::{Game, Position};
use common::{bars, lost_positions, naive_moves, seeded};
use proptest::prelude::*;

#[test]
fn winning_moves_and_replies_match_the_search() {
    for k in 0..=8 {
        let (game, lost) = (Game::new(k).unwrap(), lost_positions(k, 45, 30));
        let table = game.fill_table(30).unwrap();
        for (x, (y, z)) in (0..=45).flat_map(|x| bars(k, 30).map(move |bar| (x, bar))) {
            let mut expected = naive_moves(k, (x, y, z));
            expected.retain(|next| lost.contains(next));
            expected.sort_unstable();
            let mut found: Vec<_> =
                game.winning_moves(x, y, z).unwrap().iter().map(|to| (to.x, to.y, to.z)).collect();
            found.sort_unstable();
            assert_eq!(found, expected, "({x}, {y}, {z}), k = {k}");

            let now = turn(&table, x, y, z).unwrap();
            let reply = now.reply.map(|index| now.moves[index]).map(|to| (to.x, to.y, to.z));
            assert_eq!(reply.is_some_and(|to| lost.contains(&to)), !lost.contains(&(x, y, z)));
        }
    }
}

#[test]
fn one_winning_move_can_raise_the_bars_value() {
    let moves = Game::default().winning_moves(12, 10, 17).unwrap();
    assert_eq!(moves, [Position { x: 10, y: 10, z: 17 }, Position { x: 12, y: 8, z: 8 }]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_opponent_never_loses_a_won_game(k in 1..=8u32, x in 0..300u32, z in 0..200u32, picks: [u32; 16]) {
        let table = Game::new(k).unwrap().fill_table(z).unwrap();
        let mut now = turn(&table, x, picks[0] % (z / k + 1), z).unwrap();
        // The opponent starts if that wins, and otherwise goes second.
        let mut opponent_to_move = !now.position.wins;
        for pick in picks.iter().cycle() {
            let Some(reply) = now.reply else { break };
            let next = now.moves[if opponent_to_move { reply } else { *pick as usize % now.moves.len() }];
            let from = now.position;
            prop_assert!(naive_moves(k, (from.x, from.y, from.z)).contains(&(next.x, next.y, next.z)));
            now = turn(&table, next.x, next.y, next.z).unwrap();
            opponent_to_move = !opponent_to_move;
        }
        prop_assert!(!opponent_to_move);
    }

    #[test]
    fn a_finished_game_names_its_winner_and_the_losers_last_chance(first in 0..2u32, picks: [usize; 32]) {
        let (table, lost) = (Game::default().fill_table(9).unwrap(), lost_positions(1, 8, 9));
        let mut path = vec![(8, 4, 9)];
        for pick in picks {
            let moves = naive_moves(1, path[path.len() - 1]);
            path.extend(moves.get(pick % moves.len().max(1)));
        }
        let positions: Vec<_> = path.iter().map(|&(x, y, z)| Position { x, y, z }).collect();
        let (start, made) = (positions[0], path.len() - 1);
        let game = contest(&table, start, first, &positions[1..]).unwrap();
        prop_assert_eq!(game.winner, Some((first + made as u32 + 1) % 2));
        // The loser would be next to move, so made every second move counting back from there.
        let chance = (0..made).rev().skip(1).step_by(2).find(|&index| !lost.contains(&path[index]));
        prop_assert_eq!(game.slip, chance);
        let better = chance.and_then(|index| game.played[index].better);
        prop_assert_eq!(better.map(|to| lost.contains(&(to.x, to.y, to.z))), chance.map(|_| true));

        let illegal = contest(&table, start, first, &[start]).unwrap();
        prop_assert!(illegal.played.is_empty() && illegal.winner.is_none());
    }
}
