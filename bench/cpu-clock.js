/** Makes every timeout and timing count this thread's CPU time, so that other processes do not affect them. */
export function installCpuClock() {
  const getWallTime = performance.now.bind(performance);
  let [lastWallTime, cpuTime] = [-Infinity, 0];
  performance.now = () => {
    // A job reads the clock at each step, and a system call costs more than a step.
    if (getWallTime() - lastWallTime > 0.2) {
      const { user, system } = process.threadCpuUsage();
      [lastWallTime, cpuTime] = [getWallTime(), (user + system) / 1000];
    }
    return cpuTime;
  };
}
