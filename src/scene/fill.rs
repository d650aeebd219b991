//! Turns a fill into discs. A saved scene holds only the seed, so every step here is part of the
//! format: a change would give old files other discs.

use glam::DVec2;

use super::{Body, Fill, Rectangle, Speeds};
use crate::error::{Checked, Error};
use crate::solver::Meter;

/// Rows of a hexagonal lattice stand this many pitches apart.
const ROW_SPACING: f64 = 0.866_025_403_784_438_7;
/// The share of its free room that a disc may stray from its site.
const JITTER: f64 = 0.9;
/// Among other discs, a disc strays at most this share of its radius, and this many more sites are tried.
const CROWDED_JITTER: f64 = 0.1;
const CROWDED_SITES: u64 = 1_000_000;
/// Trying so many sites takes about as long as storing a body.
const SITES_IN_A_UNIT: usize = 8;

/// SplitMix64.
struct Random(u64);

impl Random {
    /// Uniform in [0, 1).
    fn next(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    }

    /// By rejection, since platforms disagree on the last bit of a sine.
    fn in_unit_disc(&mut self) -> DVec2 {
        loop {
            let point = DVec2::new(self.next(), self.next()) * 2.0 - 1.0;
            if point != DVec2::ZERO && point.length_squared() < 1.0 {
                return point;
            }
        }
    }
}

/// Sites at least `pitch` apart, centred in a region, each with `room` clear around it.
struct Lattice {
    first: DVec2,
    step: DVec2,
    columns: u64,
    rows: u64,
    stagger: f64,
    room: f64,
}

impl Lattice {
    fn new(region: Rectangle, pitch: f64) -> Self {
        let size = region.max - region.min;
        let room = pitch.min(size.min_element()) / 2.0;
        let span = size - 2.0 * room;
        let mut rows = (span.y / (pitch * ROW_SPACING)).floor() + 1.0;
        let staggered = rows > 1.0 && span.x >= pitch / 2.0;
        if !staggered {
            rows = (span.y / pitch).floor() + 1.0;
        }
        let shift = if staggered { 0.5 } else { 0.0 };
        let columns = (span.x / pitch - shift).floor() + 1.0;
        let intervals = DVec2::new(columns - 1.0 + shift, rows - 1.0);
        let step = DVec2::select(intervals.cmpgt(DVec2::ZERO), span / intervals, DVec2::ZERO);
        let first = region.min + (size - step * intervals) / 2.0;
        let stagger = shift * step.x;
        Self { first, step, columns: columns as u64, rows: rows as u64, stagger, room }
    }

    fn len(&self) -> u64 {
        self.columns.saturating_mul(self.rows)
    }

    fn sites(&self) -> impl Iterator<Item = DVec2> {
        (0..self.len()).map(|index| {
            let (column, row) = (index % self.columns, index / self.columns);
            let shift = DVec2::new(self.stagger * (row % 2) as f64, 0.0);
            self.first + self.step * DVec2::new(column as f64, row as f64) + shift
        })
    }
}

/// Places where a disc overlaps nothing, even if it strays so far from them.
struct Sites {
    clear: Vec<DVec2>,
    stray: f64,
}

impl Fill {
    /// `is_clear(centre, radius)` says whether such a disc would overlap nothing.
    pub(crate) async fn discs(
        &self,
        bounds: Option<Rectangle>,
        is_clear: &mut dyn FnMut(DVec2, f64) -> bool,
        meter: &Meter,
    ) -> Checked<impl ExactSizeIterator<Item = Body> + use<>> {
        let region = match (self.region, bounds) {
            (Some(region), Some(bounds)) => {
                Rectangle { min: region.min.max(bounds.min), max: region.max.min(bounds.max) }
            }
            (Some(region), None) | (None, Some(region)) => region,
            (None, None) => {
                let refusal = Error::new("missing", "is missing; it is required without a box");
                return Err(refusal.inside("region"));
            }
        };
        let mut random = Random(self.seed.into());
        let positions = self.positions(region, &mut random, is_clear, meter).await?;
        let velocities = self.velocities(&mut random);
        let Self { radius, mass, .. } = *self;
        Ok(positions.into_iter().zip(velocities).map(move |(position, velocity)| {
            Body::new(position, radius).with_velocity(velocity).with_mass(mass)
        }))
    }

    /// Takes a random choice of the clear sites of a lattice.
    async fn positions(
        &self,
        region: Rectangle,
        random: &mut Random,
        is_clear: &mut dyn FnMut(DVec2, f64) -> bool,
        meter: &Meter,
    ) -> Checked<Vec<DVec2>> {
        let count = f64::from(self.count);
        let too_many = |fitting: u64| {
            let problem =
                "is {count}; it must be at most about {fits}, as no more fit in the region";
            Error::new("fill-does-not-fit", problem)
                .with("count", count)
                .with("fits", fitting as f64)
                .inside("count")
        };
        if self.count == 0 {
            return Ok(Vec::new());
        }
        if region.size().min_element() < 2.0 * self.radius {
            return Err(too_many(0));
        }
        let tightest = Lattice::new(region, 2.0 * self.radius).len();
        if tightest < self.count.into() {
            return Err(too_many(tightest));
        }

        // A sparse fill first asks for wide room round each site, which a region that is sprinkled
        // with other discs does not have.
        let most_sites = 8 * u64::from(self.count) + 10_000;
        let mut sites = self.clear_sites(region, f64::INFINITY, most_sites, is_clear, meter).await;
        if sites.clear.len() < self.count as usize && sites.stray > 0.0 {
            let stray = CROWDED_JITTER * self.radius;
            sites =
                self.clear_sites(region, stray, most_sites + CROWDED_SITES, is_clear, meter).await;
        }
        let Sites { clear, stray } = sites;
        if clear.len() < self.count as usize {
            return Err(too_many(clear.len() as u64));
        }
        let mut chosen = Vec::with_capacity(self.count as usize);
        for (index, &site) in clear.iter().enumerate() {
            let wanted = count - chosen.len() as f64;
            if random.next() * ((clear.len() - index) as f64) < wanted {
                chosen.push(site + random.in_unit_disc() * stray);
            }
        }
        Ok(chosen)
    }

    /// Tightens a lattice until enough of its sites are clear, its discs touch, or it has too many.
    async fn clear_sites(
        &self,
        region: Rectangle,
        most_stray: f64,
        most_sites: u64,
        is_clear: &mut dyn FnMut(DVec2, f64) -> bool,
        meter: &Meter,
    ) -> Sites {
        let (count, size, diameter) = (f64::from(self.count), region.size(), 2.0 * self.radius);
        let even = (size.x * size.y / (count * ROW_SPACING)).sqrt().max(size.max_element() / count);
        let mut pitch = even.max(diameter);
        loop {
            let lattice = Lattice::new(region, pitch);
            let stray = (JITTER * (lattice.room - self.radius).max(0.0)).min(most_stray);
            let mut clear = Vec::new();
            for (index, site) in lattice.sites().enumerate() {
                if is_clear(site, self.radius + stray) {
                    clear.push(site);
                }
                if index % SITES_IN_A_UNIT == 0 {
                    meter.spend_units(1).await;
                }
            }
            if clear.len() >= self.count as usize || pitch == diameter || lattice.len() > most_sites
            {
                return Sites { clear, stray };
            }
            pitch = (pitch * (clear.len() as f64 / count).sqrt().clamp(0.7, 0.99)).max(diameter);
        }
    }

    fn velocities(&self, random: &mut Random) -> Vec<DVec2> {
        let count = f64::from(self.count);
        let mut velocities: Vec<DVec2> = (0..self.count)
            .map(|_| {
                let point = random.in_unit_disc();
                let square = point.length_squared();
                match self.speeds {
                    Speeds::Maxwell => point * (-libm::log(square) / square).sqrt(),
                    Speeds::Equal => point / square.sqrt(),
                }
            })
            .collect();
        if self.speeds == Speeds::Maxwell && self.count > 1 {
            let mean = velocities.iter().sum::<DVec2>() / count;
            velocities.iter_mut().for_each(|velocity| *velocity -= mean);
        }
        let mean_square = velocities.iter().map(|v| v.length_squared()).sum::<f64>() / count;
        let scale = (2.0 * self.temperature / (self.mass * mean_square)).sqrt();
        // Adding zero turns the −0 of a cold fill into 0.
        velocities.iter_mut().for_each(|velocity| *velocity = *velocity * scale + 0.0);
        velocities
    }
}
