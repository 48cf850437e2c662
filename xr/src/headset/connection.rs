//! Connects to the OpenXR runtime: its instance, a Vulkan device of its choosing, a session and a swapchain.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use ash::vk::{self, Handle};
use openxr as xr;

use crate::gpu::{Gpu, ImageShape, Instance, Owned};
use crate::render::DEPTH_FORMAT;

pub(super) const STEREO: xr::ViewConfigurationType = xr::ViewConfigurationType::PRIMARY_STEREO;

pub(super) struct Runtime {
    pub instance: xr::Instance,
    system: xr::SystemId,
}

impl Runtime {
    pub fn find() -> Result<Runtime> {
        // SAFETY: this loads the system's OpenXR loader, which the entry keeps loaded.
        let entry = unsafe { xr::Entry::load(&()) }
            .map_err(|_| anyhow!("the OpenXR loader is not installed"))?;
        let offered = entry
            .enumerate_extensions()
            .map_err(|_| anyhow!("no OpenXR runtime is installed"))?;
        ensure!(
            offered.khr_vulkan_enable2,
            "the OpenXR runtime does not offer Vulkan"
        );
        let mut wanted = xr::ExtensionSet::default();
        (
            wanted.khr_vulkan_enable2,
            wanted.ext_hand_tracking,
            wanted.ext_local_floor,
        ) = (true, offered.ext_hand_tracking, offered.ext_local_floor);
        (wanted.ext_user_presence, wanted.khr_composition_layer_depth) = (
            offered.ext_user_presence,
            offered.khr_composition_layer_depth,
        );
        let application = xr::ApplicationInfo {
            application_name: "Nightcap",
            application_version: 1,
            engine_name: "Nightcap",
            engine_version: 1,
            api_version: xr::Version::new(1, 0, 0),
        };
        let instance = entry
            .create_instance(&application, &wanted, &[], &())
            .context("the OpenXR runtime is not running")?;
        let system = instance
            .system(xr::FormFactor::HEAD_MOUNTED_DISPLAY)
            .context("the OpenXR runtime finds no headset")?;
        Ok(Runtime { instance, system })
    }

    pub fn describe(&self) -> Result<String> {
        let (runtime, headset) = (
            self.instance.properties()?,
            self.instance.system_properties(self.system)?,
        );
        Ok(format!(
            "{}, through {} {}",
            headset.system_name, runtime.runtime_name, runtime.runtime_version
        ))
    }

    fn gpu(&self) -> Result<Arc<Gpu>> {
        type Theirs = xr::sys::platform::VkGetInstanceProcAddr;
        // SAFETY: both types are vkGetInstanceProcAddr, as the two crates spell it.
        let lookup = |entry: &ash::Entry| unsafe {
            std::mem::transmute::<vk::PFN_vkGetInstanceProcAddr, Theirs>(
                entry.static_fn().get_instance_proc_addr,
            )
        };
        // The specification demands this call before a session is made.
        self.instance
            .graphics_requirements::<xr::Vulkan>(self.system)?;
        let instance = Instance::new(&[], |entry, info| {
            // SAFETY: the create info is complete, and outlives the call.
            let made = unsafe {
                self.instance.create_vulkan_instance(
                    self.system,
                    lookup(entry),
                    std::ptr::from_ref(info).cast(),
                )
            }?;
            Ok(vk::Instance::from_raw(
                made.map_err(vk::Result::from_raw)? as u64
            ))
        })?;
        // SAFETY: the runtime has just made this instance.
        let chosen = unsafe {
            self.instance
                .vulkan_graphics_device(self.system, instance.raw.handle().as_raw() as _)
        }?;
        let physical = vk::PhysicalDevice::from_raw(chosen as u64);
        let family = instance
            .graphics_family(physical, |_| true)
            .context("the headset's device cannot draw")?;
        Gpu::new(instance.clone(), (physical, family), &[], |info| {
            // SAFETY: the runtime chose this device, and the create info outlives the call.
            let made = unsafe {
                self.instance.create_vulkan_device(
                    self.system,
                    lookup(&instance.entry),
                    chosen,
                    std::ptr::from_ref(info).cast(),
                )
            }?;
            Ok(vk::Device::from_raw(
                made.map_err(vk::Result::from_raw)? as u64
            ))
        })
    }
}

/// The runtime's images of one kind. The views are dropped before their images.
pub(super) struct Images {
    images: Vec<(vk::Image, Owned<vk::ImageView>)>,
    swapchain: xr::Swapchain<xr::Vulkan>,
    extent: vk::Extent2D,
}

impl Images {
    fn new(
        session: &xr::Session<xr::Vulkan>,
        gpu: &Arc<Gpu>,
        shape: ImageShape,
        usage: xr::SwapchainUsageFlags,
    ) -> Result<Images> {
        let swapchain = session.create_swapchain(&xr::SwapchainCreateInfo {
            create_flags: xr::SwapchainCreateFlags::EMPTY,
            usage_flags: usage | xr::SwapchainUsageFlags::SAMPLED,
            format: shape.format.as_raw() as u32,
            sample_count: 1,
            width: shape.extent.width,
            height: shape.extent.height,
            face_count: 1,
            array_size: shape.layers,
            mip_count: 1,
        })?;
        let images = swapchain
            .enumerate_images()?
            .into_iter()
            .map(vk::Image::from_raw);
        let images = images
            .map(|image| Ok((image, shape.view(gpu, image, 1)?)))
            .collect::<Result<_>>()?;
        Ok(Images {
            images,
            swapchain,
            extent: shape.extent,
        })
    }

    pub fn acquire(&mut self) -> Result<(vk::Image, vk::ImageView)> {
        let (image, view) = &self.images[self.swapchain.acquire_image()? as usize];
        self.swapchain.wait_image(xr::Duration::INFINITE)?;
        Ok((*image, **view))
    }

    pub fn release(&mut self) -> Result<()> {
        Ok(self.swapchain.release_image()?)
    }

    pub fn of_eye(&self, eye: usize) -> xr::SwapchainSubImage<'_, xr::Vulkan> {
        let extent = xr::Extent2Di {
            width: self.extent.width as i32,
            height: self.extent.height as i32,
        };
        xr::SwapchainSubImage::new()
            .swapchain(&self.swapchain)
            .image_array_index(eye as u32)
            .image_rect(xr::Rect2Di {
                offset: Default::default(),
                extent,
            })
    }
}

/// Its fields are dropped in this order: the images before the session, and the session before the device.
pub(super) struct Connection {
    pub colour: Images,
    /// Where the runtime takes depth, which helps it to fill in a late frame.
    pub depth: Option<Images>,
    pub space: xr::Space,
    pub view_space: xr::Space,
    pub waiter: xr::FrameWaiter,
    pub stream: xr::FrameStream<xr::Vulkan>,
    pub session: xr::Session<xr::Vulkan>,
    pub gpu: Arc<Gpu>,
    pub runtime: Runtime,
    pub shape: ImageShape,
    /// Whether the origin of `space` is on the floor.
    pub knows_floor: bool,
}

impl Connection {
    pub fn new(runtime: Runtime) -> Result<Connection> {
        use xr::ReferenceSpaceType as Space;
        let gpu = runtime.gpu()?;
        let binding = xr::vulkan::SessionCreateInfo {
            instance: gpu.instance.raw.handle().as_raw() as _,
            physical_device: gpu.physical.as_raw() as _,
            device: gpu.device.handle().as_raw() as _,
            queue_family_index: gpu.family,
            queue_index: 0,
        };
        // SAFETY: the runtime made these handles, and the device outlives the session.
        let (session, waiter, stream) = unsafe {
            runtime
                .instance
                .create_session::<xr::Vulkan>(runtime.system, &binding)
        }?;
        let (spaces, formats) = (
            session.enumerate_reference_spaces()?,
            session.enumerate_swapchain_formats()?,
        );
        let floor = [Space::LOCAL_FLOOR, Space::STAGE]
            .into_iter()
            .find(|space| spaces.contains(space));
        let format = [vk::Format::R8G8B8A8_SRGB, vk::Format::B8G8R8A8_SRGB]
            .into_iter()
            .find(|format| formats.contains(&(format.as_raw() as u32)));
        let eye = *runtime
            .instance
            .enumerate_view_configuration_views(runtime.system, STEREO)?
            .first()
            .context("the headset has no eyes")?;
        let extent = vk::Extent2D {
            width: eye.recommended_image_rect_width,
            height: eye.recommended_image_rect_height,
        };
        let shape = ImageShape {
            format: format.context("the runtime offers no sRGB format")?,
            extent,
            layers: 2,
        };
        let takes_depth = runtime
            .instance
            .exts()
            .khr_composition_layer_depth
            .is_some()
            && formats.contains(&(DEPTH_FORMAT.as_raw() as u32));
        let depth = || {
            Images::new(
                &session,
                &gpu,
                ImageShape {
                    format: DEPTH_FORMAT,
                    ..shape
                },
                xr::SwapchainUsageFlags::DEPTH_STENCIL_ATTACHMENT,
            )
        };
        Ok(Connection {
            colour: Images::new(
                &session,
                &gpu,
                shape,
                xr::SwapchainUsageFlags::COLOR_ATTACHMENT,
            )?,
            depth: takes_depth.then(|| depth().ok()).flatten(),
            space: session
                .create_reference_space(floor.unwrap_or(Space::LOCAL), xr::Posef::IDENTITY)?,
            view_space: session.create_reference_space(Space::VIEW, xr::Posef::IDENTITY)?,
            waiter,
            stream,
            session,
            gpu,
            runtime,
            shape,
            knows_floor: floor.is_some(),
        })
    }
}
