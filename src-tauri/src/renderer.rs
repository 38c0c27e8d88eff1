//! WebKitGTK's settings, which it takes from the environment.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

/// The DMA-BUF renderer leaves the window blank with NVIDIA's driver, in some virtual
/// machines, and where there is no GPU to share buffers with.
const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
const USER_CHOICES: [&str; 3] = [SWITCH, "WEBKIT_DISABLE_COMPOSITING_MODE", "WEBKIT_DMABUF_RENDERER_FORCE_SHM"];
const FAILING_DRIVERS: [&str; 3] = ["nvidia", "vmwgfx", "vboxvideo"];

/// How much a script must run before it is compiled. By default much that runs only at the start is, which takes
/// longer than it saves, and holds a third of the page's memory.
const COMPILER_THRESHOLDS: [(&str, &str); 5] = [
    ("JSC_thresholdForJITSoon", "1000"),
    ("JSC_thresholdForJITAfterWarmUp", "5000"),
    ("JSC_thresholdForOptimizeSoon", "20000"),
    ("JSC_thresholdForOptimizeAfterWarmUp", "20000"),
    ("JSC_thresholdForOptimizeAfterLongWarmUp", "20000"),
];

/// Must run before any thread starts. What the user has set stays.
pub fn configure() {
    let switch = should_avoid(Path::new("/"), |name| std::env::var_os(name)).then_some((SWITCH, "1"));
    let settings = COMPILER_THRESHOLDS.into_iter().chain(switch);
    for (name, value) in settings.filter(|(name, _)| std::env::var_os(name).is_none()) {
        #[expect(unsafe_code)]
        // SAFETY: no other thread exists yet to read the environment.
        unsafe {
            std::env::set_var(name, value);
        }
    }
}

fn should_avoid(root: &Path, variable: impl Fn(&str) -> Option<OsString>) -> bool {
    let mut devices = fs::read_dir(root.join("dev/dri")).into_iter().flatten().flatten();
    let has_gpu = devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"));
    let has_failing_driver = FAILING_DRIVERS.iter().any(|driver| root.join("sys/module").join(driver).exists());
    (!has_gpu || has_failing_driver) && USER_CHOICES.iter().all(|name| variable(name).is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn avoids(paths: &[&str], set: &str) -> bool {
        let root = tempfile::tempdir().unwrap();
        paths.iter().for_each(|path| fs::create_dir_all(root.path().join(path)).unwrap());
        should_avoid(root.path(), |name| (name == set).then(|| "0".into()))
    }

    #[test]
    fn f65_the_gpu_renderer_is_avoided_where_it_fails_unless_the_user_chose() {
        assert!(avoids(&["dev/dri/renderD128", "sys/module/nvidia"], ""));
        assert!(avoids(&["dev/dri/card0"], ""));
        assert!(!avoids(&["dev/dri/renderD128", "sys/module/amdgpu"], ""));
        assert!(!avoids(&["dev/dri/renderD128", "sys/module/nvidia"], SWITCH));
        assert!(!avoids(&[], "WEBKIT_DISABLE_COMPOSITING_MODE"));
    }
}
