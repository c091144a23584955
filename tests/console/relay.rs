//! A bad network between a guest and its host: it splits, delays and cuts the stream.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use rand::prelude::*;

pub struct Relay {
    /// Where the guest joins.
    pub address: String,
    counts: Arc<Counts>,
}

#[derive(Default)]
struct Counts {
    connections: AtomicUsize,
    /// So many of the first connections swallow everything, without ever closing.
    frozen: AtomicUsize,
}

impl Relay {
    /// Cuts the first `cuts` connections, each after a seeded number of bytes in one direction.
    pub fn to(host: &str, seed: u64, cuts: usize) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let relay = Relay { address, counts: Arc::default() };
        let (host, counts) = (host.to_owned(), Arc::clone(&relay.counts));
        let mut rng = StdRng::seed_from_u64(seed);
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                let Ok(host) = TcpStream::connect(&host) else { continue };
                let number = counts.connections.fetch_add(1, Ordering::SeqCst);
                let mut budgets = [usize::MAX; 2];
                if number < cuts {
                    budgets[number % 2] = rng.random_range([10..150, 100..450][number % 2].clone());
                }
                for ((from, to), budget) in [(&guest, &host), (&host, &guest)].iter().zip(budgets) {
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let (rng, counts) = (StdRng::from_rng(&mut rng), Arc::clone(&counts));
                    let is_frozen = move || number < counts.frozen.load(Ordering::SeqCst);
                    thread::spawn(move || carry(from, to, budget, rng, is_frozen));
                }
            }
        });
        relay
    }

    pub fn connections(&self) -> usize {
        self.counts.connections.load(Ordering::SeqCst)
    }

    /// Makes the connections so far go dead, as when a cable is pulled.
    pub fn freeze(&self) {
        self.counts.frozen.store(self.connections(), Ordering::SeqCst);
    }
}

fn carry(
    mut from: TcpStream,
    mut to: TcpStream,
    mut budget: usize,
    mut rng: StdRng,
    is_frozen: impl Fn() -> bool,
) {
    to.set_nodelay(true).unwrap();
    let mut buffer = [0; 24];
    while budget > 0
        && let Ok(count @ 1..) = from.read(&mut buffer[..rng.random_range(1..=24).min(budget)])
    {
        thread::sleep(Duration::from_millis(rng.random_range(0..4)));
        if !is_frozen() && to.write_all(&buffer[..count]).is_err() {
            break;
        }
        budget -= count;
    }
    if !is_frozen() {
        let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
    }
}
