//! Applies a cluster's loads. Over a tick or a step each is one steady force, found from the paths that it helps
//! to give.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::cluster::Cluster;
use super::loads::{Coil, End, Loads, Point, Pull};
use super::mover::Mover;
use crate::physics::cutoffs::{MOST_STEP_TURN, MOST_SWING, MOST_TURN};
use crate::physics::{SpringLaw, divided, larger, largest, table};

/// What the loads so far add to each mover's acceleration, and the square of the most that one of them does.
struct Sums {
    loads: Vec<DVec3>,
    strongest: f64,
}

impl Sums {
    #[inline(always)]
    fn add(&mut self, movers: &[Mover], point: Point, force: DVec2, seconds: f64) {
        let mover = &movers[point.mover];
        let change = if mover.is_group || mover.is_pivoted {
            response_of_group(mover, point.arm, force, seconds)
        } else {
            divided(force, mover.mass).extend(0.0)
        };
        self.loads[point.mover] += change;
        self.strongest = larger(square(mover, change), self.strongest);
    }
}

#[inline(never)]
fn response_of_group(mover: &Mover, arm: DVec2, force: DVec2, seconds: f64) -> DVec3 {
    mover.response(force, mover.mean_arm(arm, seconds).perp_dot(force))
}

#[inline(always)]
fn square(mover: &Mover, rates: DVec3) -> f64 {
    rates.with_z(rates.z * mover.radius).length_squared()
}

impl Cluster {
    /// Has the loads of this instant count in the movers' free accelerations, and in the pull.
    pub fn feel_loads(&mut self) {
        if self.loads.is_empty() {
            return;
        }
        self.apply_loads(0.0);
        let gravity = self.gravity.length();
        for mover in &mut self.movers {
            mover.free += table::slowing(mover.motion.xy(), mover.deceleration).extend(0.0);
            self.pull =
                larger(gravity + mover.deceleration + magnitude(mover, mover.load), self.pull);
        }
    }

    /// Sets each mover's free acceleration, the table aside, for the loads along the present paths over some
    /// seconds. Returns by what share the loads have changed.
    pub fn apply_loads(&mut self, seconds: f64) -> f64 {
        if self.loads.is_empty() {
            return 0.0;
        }
        let Self { movers, loads: Loads { pulls, coils, .. }, gravity, .. } = self;
        let mut sums = Sums { loads: vec![DVec3::ZERO; movers.len()], strongest: 0.0 };
        for pull in pulls {
            pull.mean = pull.force + pull.rate * (0.5 * seconds);
            sums.add(movers, pull.point, pull.mean, seconds);
        }
        for coil in coils {
            let (way, driven) = coil.ways(movers, seconds);
            coil.force = coil.law.mean_force(coil.offset, way, seconds);
            coil.power = if seconds > 0.0 && driven != DVec2::ZERO {
                coil.force.dot(driven) / seconds
            } else {
                0.0
            };
            sums.add(movers, coil.point, coil.force, seconds);
            if let End::Mover(point) = coil.end {
                sums.add(movers, point, -coil.force, seconds);
            }
        }
        let mut change = 0.0;
        for (mover, load) in movers.iter_mut().zip(sums.loads) {
            change = larger(square(mover, load - mover.load), change);
            let falling = if mover.is_pivoted { DVec2::ZERO } else { *gravity };
            (mover.load, mover.free) = (load, falling.extend(0.0) + load);
        }
        (change / (sums.strongest + f64::MIN_POSITIVE)).sqrt()
    }

    /// Over a tick, a pull acts with its mean lever and a spring with its mean force. If an impact ends the tick of what
    /// nothing else pushes, this gives it the means of the part that has run. Otherwise each impact would add or take a
    /// little energy.
    pub fn cut_loads_short(&mut self) {
        let mut kicks = Vec::new();
        for &Pull { point: Point { mover: index, arm }, force, .. } in &self.loads.pulls {
            let mover = &self.movers[index];
            if mover.is_pivoted
                && let Some(run) = self.free_run(index)
            {
                let lever = mover.mean_arm(arm, -run) - mover.mean_arm(arm, mover.unrun - run);
                kicks.push((index, DVec3::Z * (lever.perp_dot(force) * run / mover.inertia)));
            }
        }
        for coil in self.loads.coils.iter().filter(|coil| coil.has_acted && coil.law.damping == 0.0)
        {
            let [own, other] = coil.pair().map(|mover| self.free_run(mover));
            let Some(run) = own.filter(|_| own == other) else { continue };
            let unrun = self.movers[coil.point.mover].unrun;
            let [back, on] = [-run, unrun].map(|seconds| coil.ways(&self.movers, seconds).0);
            let mean_force = |to: DVec2| coil.law.mean_force(coil.offset + back, to - back, 0.0);
            let impulse = (mean_force(DVec2::ZERO) - mean_force(on)) * run;
            for (Point { mover, arm }, impulse) in coil.points().zip([impulse, -impulse]) {
                kicks.push((mover, self.movers[mover].response(impulse, arm.perp_dot(impulse))));
            }
        }
        for (index, kick) in kicks {
            let mover = &mut self.movers[index];
            let before = mover.motion;
            mover.motion += kick;
            self.ledger.dissipated += mover.energy_taken_from(before);
        }
    }

    /// How long a mover's tick has run, if that ends early and no contact has pushed it.
    fn free_run(&self, index: usize) -> Option<f64> {
        let mover = &self.movers[index];
        let run = mover.last_tick().filter(|_| mover.unrun > 0.0)?;
        self.pushing().all(|contact| !contact.pair().contains(&index)).then_some(run)
    }

    /// The longest tick that follows the loads. It may take so many radians of the springs' main swing, of
    /// their quickest, and of any one's turn. With it comes a bound on the rate of that quickest swing.
    pub fn tick_of_loads(&self, radians: [f64; 3]) -> (f64, f64) {
        if self.loads.is_empty() {
            return (f64::INFINITY, 0.0);
        }
        let changes = self.loads.pulls.iter().filter(|pull| pull.rate != DVec2::ZERO);
        let changing = largest(changes.map(|pull| pull.rate.length() / pull.peak));
        // The square of the rate at which each mover would rock under its forces.
        let mut rocking = vec![0.0; if self.has_groups { self.movers.len() } else { 0 }];
        let pulls = self.loads.pulls.iter().map(|pull| (pull.point, pull.peak));
        let coils =
            self.loads.coils.iter().flat_map(|c| c.points().map(|point| (point, c.force.length())));
        for (Point { mover, arm }, force) in pulls.chain(coils).filter(|_| self.has_groups) {
            rocking[mover] += force * arm.length() / self.movers[mover].inertia;
        }
        // A table's friction turns with the motion, and a load soon changes that where it is slow.
        let turning = |mover: &Mover| {
            let pull = mover.deceleration + magnitude(mover, mover.load);
            pull / (magnitude(mover, mover.motion) + MOST_STEP_TURN * (pull * mover.radius).sqrt())
        };
        let on_table =
            self.loads.points().map(|p| &self.movers[p.mover]).filter(|m| m.deceleration > 0.0);
        let tick = (MOST_SWING / changing.max(largest(rocking.into_iter()).sqrt()))
            .min(MOST_TURN / largest(on_table.map(turning)));
        let (of_springs, quickest) = self.tick_of_springs(radians);
        (tick.min(of_springs), quickest)
    }

    /// It follows closely the swing that holds the energy, by Rayleigh's quotient, and the quickest only roughly.
    fn tick_of_springs(&self, [of_typical, of_quickest, of_turn]: [f64; 3]) -> (f64, f64) {
        let (movers, coils) = (&self.movers, &self.loads.coils);
        // For each mover, its springs' stiffness and damping over its mass, and whether they turn it.
        let mut rates = vec![(DVec2::ZERO, false); if coils.is_empty() { 0 } else { movers.len() }];
        let (mut stiff, mut damped, mut passing, mut anchor) = (0.0, 0.0, 0.0, None);
        for coil in coils {
            let (velocity, distance) = (coil.velocity(movers), coil.offset.length());
            let SpringLaw { stiffness, damping, .. } = coil.law;
            let law = DVec2::new(larger(coil.law.stiffness_across(distance), stiffness), damping);
            for Point { mover, arm } in coil.points() {
                let Mover { mass, inertia, .. } = movers[mover];
                rates[mover].0 += law * (1.0 / mass + arm.length_squared() / inertia);
                rates[mover].1 |= arm != DVec2::ZERO;
            }
            let spin = if let End::Fixed(_, turn) = coil.end { turn.spin.abs() } else { 0.0 };
            let turning = velocity.length() / larger(distance, movers[coil.point.mover].radius);
            passing = larger(larger(turning / of_turn, spin / MOST_SWING), passing);
            stiff += coil.curvature(velocity);
            damped += damping * velocity.dot(coil.offset.normalize_or_zero()).powi(2);
            if let End::Fixed(path, _) = coil.end {
                anchor = Some(path.velocity);
            }
        }
        let sprung = || movers.iter().zip(&rates).filter(|(_, rates)| rates.0 != DVec2::ZERO);
        let sums: DVec3 = sprung().map(|(mover, _)| mover.motion.with_z(1.0) * mover.mass).sum();
        let common = anchor.unwrap_or(sums.xy() / sums.z).extend(0.0);
        let inner = |(mover, &(_, turns)): (&Mover, &(DVec2, bool))| {
            let motion = (mover.motion - common) * DVec3::new(1.0, 1.0, turns.into());
            mover.product(motion, motion)
        };
        let kinetic: f64 = sprung().map(inner).sum();
        let quickest = largest(rates.iter().map(|(rate, _)| (2.0 * rate.x).sqrt() + 2.0 * rate.y));
        // With no motion at all the quotient is NaN, which gives way to the quickest.
        let typical = ((stiff / kinetic).sqrt() + damped / kinetic).min(quickest);
        ((of_typical / typical).min(of_quickest / quickest).min(1.0 / passing), quickest)
    }

    /// The speed under which a mover on a spring goes less far in a tick than the rounding of its place.
    pub fn rounding_of_springs(&self) -> f64 {
        let speed = |coil: &Coil| {
            let lightest =
                coil.points().map(|p| self.movers[p.mover].mass).fold(f64::MAX, f64::min);
            coil.rounding
                * ((coil.law.stiffness / lightest).sqrt() + coil.law.damping / lightest)
                * 2.0
        };
        largest(self.loads.coils.iter().map(speed))
    }

    /// The work that the loads really do in a share of some seconds along the present paths, beyond that of the forces
    /// that they were applied as. With it comes the energy that the springs then hold beyond what the accounts show.
    pub fn unforeseen_work(&self, seconds: f64, share: f64) -> (f64, f64) {
        let (time, mut work, mut unshown) = (share * seconds, 0.0, 0.0);
        for Pull { point, mean, .. } in &self.loads.pulls {
            work += mean.dot(self.movers[point.mover].way(point.arm, time));
        }
        for coil @ &Coil { law, offset, .. } in &self.loads.coils {
            let so_far = coil.ways(&self.movers, time).0;
            let mut energy = law.energy((offset + so_far).length());
            if share < 1.0 && coil.is_active() {
                let shown =
                    law.energy_under_way(offset, coil.ways(&self.movers, seconds).0, so_far);
                (energy, unshown) = (shown, unshown + energy - shown);
            }
            work += law.energy(offset.length()) - energy + coil.power * time;
        }
        let foreseen =
            |mover: &Mover| mover.mass * mover.load.xy().dot(mover.way(DVec2::ZERO, time));
        (work - self.movers.iter().map(foreseen).sum::<f64>(), unshown)
    }

    /// The energy in the springs, and the work of each pull over its arm.
    pub fn energy_of_loads(&self) -> f64 {
        let elastic = self.loads.coils.iter().map(|coil| coil.law.energy(coil.offset.length()));
        elastic.chain(self.loads.pulls.iter().map(|pull| pull.peak * pull.point.arm.length())).sum()
    }
}

/// Of a motion or an acceleration, counting a turn at the mover's reach.
fn magnitude(mover: &Mover, rates: DVec3) -> f64 {
    rates.xy().length() + rates.z.abs() * mover.radius
}
