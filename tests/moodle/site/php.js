// Runs PHP for one Moodle. Its `places` are its code, its data folder, its database and its address.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Moodle will not install with PHP's own limits. */
export const PHP_SETTINGS = ["-d", "max_input_vars=5000", "-d", "memory_limit=512M"];

/** What config.php reads. */
export const variablesOf = ({ data, database, origin }) => ({
  ...process.env,
  MOODLE_DATA_FOLDER: data,
  MOODLE_SOCKET_FOLDER: database.folder,
  MOODLE_ORIGIN: origin,
});

/** Runs a script in Moodle's folder, and returns what it prints. */
export async function runPhp(places, ...args) {
  const options = { cwd: places.code, env: variablesOf(places) };
  try {
    return (await promisify(execFile)("php", [...PHP_SETTINGS, ...args], options)).stdout;
  } catch (error) {
    // Moodle gives its reasons on stdout, which the message leaves out.
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}
